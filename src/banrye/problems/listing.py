"""What lists and searches need of every problem, kept in the cache so that none reads them all."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from banrye.base.home.cache import cached, key_of
from banrye.base.text import folded
from banrye.problems.facts import Facts
from banrye.problems.problem_file import NAME, ProblemFile


class Listing(NamedTuple):
    """`titles` are Korean and English, and `names` all that it is called, folded for matching.

    `parameters` are those of its function, if the site calls one.
    """

    titles: list[str]
    names: list[str]
    url: str
    level: str
    techniques: list[str]
    limits: list[float]
    limits_assumed: bool
    parameters: list[str] | None
    priority: int


class Folder(Protocol):
    id: str
    folder: str

    @property
    def file(self) -> ProblemFile: ...

    @property
    def facts(self) -> Facts: ...


def listing_of(problem: Folder) -> Listing:
    facts, function = problem.facts, problem.file.data.get("function")
    return Listing(
        list(facts.title),
        list(dict.fromkeys(filter(None, map(folded, facts.names)))),  # ⚾ folds to nothing
        facts.url,
        facts.level,
        facts.techniques,
        list(facts.limits),
        facts.limits_assumed,
        function and re.findall(r"\w+", function.partition(")")[0])[1:],
        facts.priority,
    )


def listings_of(problems: Sequence[Folder]) -> dict[str, Listing]:
    def make(folder: Path) -> None:
        (folder / "listings.json").write_text(json.dumps({p.id: listing_of(p) for p in problems}))

    files = [__file__, *(each.folder + os.sep + NAME for each in problems)]
    states = [(state.st_mtime_ns, state.st_size) for state in map(os.stat, files)]
    kept = cached("listings", key_of(__file__, states), make) / "listings.json"
    return {name: Listing(*row) for name, row in json.loads(kept.read_bytes()).items()}
