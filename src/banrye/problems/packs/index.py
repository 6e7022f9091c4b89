"""Finding problems in the added packs. Thousands of YAML files are read once, into the cache."""

import json
import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from banrye.base.home.cache import cached, key_of
from banrye.base.text import Text, folded, printable
from banrye.problems.catalogue import site_and_number
from banrye.problems.packs.folders import followed, id_of, is_input, limits_in, read_metadata
from banrye.problems.packs.registry import MOVED, Pack, added_packs
from banrye.problems.subjects import SubjectError


class Listed(NamedTuple):
    pack: Pack
    relative: str
    title: str = ""
    url: str = ""
    seconds: float = 0
    memory_mb: float = 0
    is_judgeable: bool = True

    @property
    def id(self) -> str:
        return id_of(self.relative)

    def summary(self) -> dict[str, Any]:
        """The keys that a built-in problem's summary has."""
        site, _, number = self.relative.partition("/")
        return {
            "id": self.id,
            "site": site,
            "number": int(number) if number.isdecimal() else None,
            "title": self.title,
            "titles": {"ko": self.title, "en": self.title},
            "level": "",
            "techniques": [],
            "technique_names": [],
            "limits": {"seconds": self.seconds, "memory_mb": self.memory_mb},
            "limits_assumed": False,
            "url": self.url,
            "pack": self.pack.path,
        }


class PackIndex:
    """`with_unjudgeable` also finds the problems that lack a reference or any input."""

    def __init__(self, with_unjudgeable: bool = False) -> None:
        self._with_unjudgeable = with_unjudgeable

    @cached_property
    def packs(self) -> list[Pack]:
        return added_packs()

    @property
    def testlibs(self) -> list[Path]:
        return [pack.testlib for pack in self.packs]

    def warnings(self) -> list[Text]:
        return [MOVED.fill(path=printable(pack.path)) for pack in self.packs if not pack.is_there]

    @cached_property
    def everything(self) -> list[Listed]:
        """Of two packs with one problem, the first added wins."""
        found: dict[str, Listed] = {}
        for each in (each for pack in self.packs if pack.is_there for each in listing(pack)):
            if each.is_judgeable or self._with_unjudgeable:
                found.setdefault(each.relative, each)
        return list(found.values())

    def numbered(self, number: int) -> list[Listed]:
        """Straight from the folders, since every number in every judged path is looked up."""
        found: dict[str, Listed] = {}
        for pack in filter(lambda pack: pack.is_there, self.packs):
            for relative in (f"{site}/{number}" for site in sorted(os.listdir(pack.problems))):
                folder = followed(pack.problems / relative)
                names = os.listdir(folder) if folder.is_dir() else []
                if _is_problem(names) and (self._with_unjudgeable or _is_judgeable(folder, names)):
                    found.setdefault(relative, Listed(pack, relative))
        return list(found.values())

    def fitting(self, name: str) -> list[Listed]:
        if numbered := site_and_number(name):
            site, number = numbered
            return [
                e for e in self.numbered(number) if site in (None, e.relative.partition("/")[0])
            ]
        wanted = folded(name)
        by_id = [each for each in self.everything if name in (each.id, each.url)]
        return by_id or [
            each for each in self.everything if wanted and folded(each.title) == wanted
        ]


def listing(pack: Pack) -> list[Listed]:
    def make(folder: Path) -> None:
        rows = sorted(_rows(pack), key=lambda row: re.sub(r"\d+", lambda n: n[0].zfill(9), row[0]))
        (folder / "index.json").write_text(json.dumps(rows))

    stamps = sorted((entry.name, entry.stat().st_mtime_ns) for entry in os.scandir(pack.problems))
    index = cached("pack", key_of(Listed._fields, pack, stamps), make) / "index.json"
    return [Listed(pack, *row) for row in json.loads(index.read_bytes())]


def _rows(pack: Pack) -> Iterator[tuple[str, str, str, float, float, bool]]:
    for relative, folder, names in _problems_under(pack.problems, "", ()):
        metadata = _metadata(folder)
        title, url = printable(str(metadata.get("title", ""))), metadata.get("externalLink", "")
        yield relative, title, url, *limits_in(metadata), _is_judgeable(folder, names)


def _problems_under(
    folder: Path, relative: str, above: tuple[tuple[int, int], ...]
) -> Iterator[tuple[str, Path, list[str]]]:
    """Links are followed, but not back to a folder `above`."""
    status, entries = folder.stat(), list(os.scandir(folder))
    if (identity := (status.st_dev, status.st_ino)) in above:
        return
    if relative and _is_problem(names := [entry.name for entry in entries]):
        yield relative, folder, names
    for entry in entries:
        if entry.is_dir() or ("." not in entry.name and followed(Path(entry)).is_dir()):
            name = f"{relative}/{entry.name}".lstrip("/")
            yield from _problems_under(followed(Path(entry)), name, (*above, identity))


def _is_problem(names: list[str]) -> bool:
    return any(name.startswith("correct") or _gives_inputs(name) for name in names)


def _is_judgeable(folder: Path, names: list[str]) -> bool:
    if not any(name.startswith("correct") for name in names):
        return False
    return any(map(_gives_inputs, names)) or _metadata(folder).get("outputOnly", False)


def _gives_inputs(name: str) -> bool:
    return is_input(name) or name.startswith(("generator", "singlegen"))


def _metadata(folder: Path) -> dict[str, Any]:
    try:
        return read_metadata(folder)
    except SubjectError:  # reported when the problem is used
        return {}
