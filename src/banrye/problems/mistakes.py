"""A problem's known mistakes: real programs in its `mistakes` folder, with hints."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from banrye.text import Text


class Slip(NamedTuple):
    """The same mistake as edits, (old, new), to a function of the first readable method."""

    function: str
    edits: list[list[str]]


class Mistake(NamedTuple):
    """`trap` is a small input that exposes it, if one does."""

    path: Path
    verdict: str
    trap: str | None
    looks: Text
    hints: list[Text]
    slip: Slip | None


def read_mistakes(problem_folder: str) -> list[Mistake]:
    folder = Path(problem_folder, "mistakes")
    listed = tomllib.loads((folder / "mistakes.toml").read_text(encoding="utf-8"))
    return [
        Mistake(
            folder / each["file"],
            each["verdict"],
            each.get("trap"),
            Text(**each["looks"]),
            [Text(**hint) for hint in each["hints"]],
            Slip(**each["slip"]) if "slip" in each else None,
        )
        for each in listed["mistake"]
    ]
