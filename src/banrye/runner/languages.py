"""Languages are data: `languages.toml`, with the user's settings laid over it."""

import sys
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from banrye.home.settings import Settings, bad_settings
from banrye.text import printable


class Language(NamedTuple):
    """`family` picks the source adapter, the crash reader and the warm worker, if there are any."""

    name: str
    title: str
    extensions: Sequence[str]
    source: str
    tools: Mapping[str, Sequence[str]]
    run: Sequence[str]
    self_test: str
    compile: Sequence[str] = ()
    family: str = ""
    time: Sequence[float] = (1, 0)
    memory: Sequence[float] = (1, 0)
    stack_mb: int = 0
    limits_own_heap: bool = False
    install: Mapping[str, str] = {}

    @property
    def how_to_install(self) -> str:
        return self.install.get(sys.platform) or self.install.get("linux", "?")


def load_languages(settings: Settings) -> dict[str, Language]:
    shipped = tomllib.loads(Path(__file__).with_name("languages.toml").read_text(encoding="utf-8"))
    tables: dict[str, dict[str, Any]] = {}
    languages = {}
    for name in shipped | settings.languages:
        own = shipped.get(name, {}) | settings.languages.get(name, {})
        tables[name] = tables.get(str(own.pop("like", "")), {}) | own
        try:
            languages[name] = _checked(Language(name, **tables[name]), shipped["java"])
        except TypeError as error:
            raise bad_settings(printable(f"languages.{name}: {error}")) from None
    return languages


def _checked(language: Language, model: Mapping[str, Any]) -> Language:
    for key, value in language._asdict().items():
        kind = type(model.get(key, value))
        if not isinstance(value, (list, tuple) if kind is list else kind):
            raise TypeError(f"{key} must be of type {kind.__name__}")
    return language
