"""A case seen as a flat list of values, whatever parts hold them."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from banrye.formats.parts import Fields, Grid, Int, Line, Part, Records, Row

Body = Row | Grid | Records


class Size(NamedTuple):
    """The order on inputs: fewer values, then a smaller sum of their magnitudes."""

    values: int
    magnitude: int


def size_of(parts: Iterable[Part], fields: Fields) -> Size:
    lists = [flat_values(part, fields) for part in parts]
    return Size(sum(map(len, lists)), sum(sum(map(abs, values)) for values in lists))


def flat_values(part: Part, fields: Fields) -> list[int]:
    if isinstance(part, Line):
        return [fields[item.name] for item in part.items]
    held = fields[part.name]
    return list(held if isinstance(part, Row) else chain.from_iterable(held))


def shaped(part: Body, fields: Fields, values: Sequence[int]) -> Any:
    """The inverse of `flat_values`."""
    if isinstance(part, Row):
        return list(values)
    width = fields[part.columns.name] if isinstance(part, Grid) else len(part.items)
    rows = (values[first : first + width] for first in range(0, len(values), width))
    return [list(row) if isinstance(part, Grid) else tuple(row) for row in rows]


def count_in(part: Body, fields: Fields) -> int:
    if isinstance(part, Grid):
        return int(fields[part.rows.name] * fields[part.columns.name])
    return int(fields[part.length.name]) * (len(part.items) if isinstance(part, Records) else 1)


def specs_in(part: Body) -> tuple[Int, ...]:
    """Value number i obeys spec number i modulo their count."""
    return part.items if isinstance(part, Records) else (part.value,)


def by_magnitude(spec: Int, fields: Fields, most: int) -> list[int]:
    """The allowed values whose magnitude is at most `most`, smallest first."""
    allowed = spec.allowed(fields)
    near = range(max(allowed.start, -most), min(allowed.stop, most + 1))
    return sorted(
        (value for value in near if value or not spec.nonzero), key=lambda v: (abs(v), -v)
    )


def least(spec: Int, fields: Fields) -> int:
    allowed = spec.allowed(fields)
    return min(max(int(spec.nonzero), allowed.start), allowed.stop - 1)
