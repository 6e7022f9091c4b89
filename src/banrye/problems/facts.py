"""A problem's `problem.toml`: everything about it that is not code."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from banrye.text import Text


class Limits(NamedTuple):
    """The site's base limits, which are those for C and C++."""

    seconds: float
    memory_mb: float


class Facts(NamedTuple):
    """`aliases` are other names that people call the problem by, and may fit several.

    `next` lists the ids of problems to try after this one.
    """

    title: Text
    aliases: list[str]
    url: str
    techniques: list[str]
    limits: Limits
    limits_assumed: bool
    next: list[str]
    rules: Text
    input: Text
    output: Text
    examples: list[str]

    @property
    def names(self) -> list[str]:
        return [*self.title, *self.aliases]


def read_facts(folder: str, site: str, number: int) -> Facts:
    data = tomllib.loads(Path(folder, "problem.toml").read_text(encoding="utf-8"))

    def text(key: str) -> Text:
        return Text(*(" ".join(data[key][language].split()) for language in Text._fields))

    return Facts(
        title=text("title"),
        aliases=data.get("aliases", []),
        url=f"https://www.acmicpc.net/problem/{number}" if site == "boj" else data["url"],
        techniques=data["techniques"],
        limits=Limits(**data["limits"]),
        limits_assumed=data.get("limits_assumed", False),
        next=data["next"],
        rules=text("rules"),
        input=text("input"),
        output=text("output"),
        examples=data["examples"],
    )
