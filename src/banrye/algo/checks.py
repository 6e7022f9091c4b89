"""Argument checks that the library's functions share."""

from collections.abc import Sequence
from operator import index

Grid = Sequence[Sequence[int]]
Cell = tuple[int, int]


def integer(name: str, value: int, low: int | None = None, high: int | None = None) -> int:
    """`value` as a plain int, if it is an integer from `low` to `high` inclusive."""
    try:
        number = index(value)
    except TypeError:
        raise ValueError(f"{name} must be an integer, not {value!r}") from None
    if low is not None and number < low:
        raise ValueError(f"{name} must be at least {low}, not {number}")
    if high is not None and number > high:
        raise ValueError(f"{name} must be at most {high}, not {number}")
    return number


def rectangle(name: str, grid: Grid) -> tuple[int, int]:
    """The height and width of a grid that has at least one cell and no ragged row."""
    try:
        widths = set(map(len, grid))
    except TypeError:
        raise ValueError(f"{name} must be a sequence of rows") from None
    if len(widths) > 1:
        raise ValueError(f"the rows of {name} must all have the same length")
    if not any(widths):
        raise ValueError(f"{name} must have at least one cell")
    return len(grid), widths.pop()
