"""A problem's optional `witness.py`: `LABELS` for its witness's keys, and a `replay` of it.

`replay(text, output, witness)` says whether the witness proves the output, by code that shares
nothing with the methods. `IS_BRUTE_FORCE = True` keeps it from full-size inputs.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from banrye.base.text import Text
from banrye.problems.catalogue import Entry


def place(value: list[int]) -> str:
    return f"({', '.join(map(str, value))})"


def listed(values: list[Any]) -> str:
    """Places or numbers, with a dash for none."""
    return " ".join(place(each) if isinstance(each, list) else str(each or "-") for each in values)


def by_case(values: list[list[Any]]) -> str:
    cases = (" ".join(map(str, each)) or "-" for each in values)
    return ", ".join(f"#{number} {case}" for number, case in enumerate(cases, 1))


class Label(NamedTuple):
    """Only for what the expected output does not already say."""

    name: Text
    spell: Callable[[Any], str] = listed


def witness_module(entry: Entry) -> ModuleType | None:
    return import_module(f"{entry.package}.witness") if entry.has("witness") else None


def labels_of(entry: Entry) -> dict[str, Label]:
    return getattr(witness_module(entry), "LABELS", {})
