"""Deleting positions of an axis: their rows, columns or items, and the records that name them."""

from collections.abc import Sequence
from typing import Any

from banrye.formats.parts import Fields, Grid, Index, Int, Line, Part, Records, Row
from banrye.formats.values import flat_values, least, shaped, specs_in


def axes_of(parts: Sequence[Part]) -> list[Int]:
    found: list[Int] = []
    for part in parts:
        if not isinstance(part, Line):
            found += [part.rows, part.columns] if isinstance(part, Grid) else [part.length]
        if isinstance(part, Line | Records):
            found += [item.axis for item in part.items if isinstance(item, Index)]
    return list(dict.fromkeys(found))


def without(parts: Sequence[Part], fields: Fields, axis: Int, gone: range) -> dict[str, Any]:
    """`gone` counts from 0. Later positions are renumbered, and counts follow."""
    after = {**fields, axis.name: fields[axis.name] - len(gone)}

    def cut(items: Any) -> Any:
        return items[: gone.start] + items[gone.stop :]

    def position(spec: Int, value: int) -> int | None:
        return value - spec.first if isinstance(spec, Index) and spec.axis is axis else None

    def renumbered(spec: Int, value: int) -> int:
        return value - min(max((position(spec, value) or 0) - gone.start, 0), len(gone))

    for part in parts:
        if isinstance(part, Line):
            after |= {i.name: renumbered(i, after[i.name]) for i in part.items}
        elif isinstance(part, Grid):
            rows = cut(fields[part.name]) if part.rows is axis else fields[part.name]
            after[part.name] = list(map(cut, rows)) if part.columns is axis else rows
        elif part.length is axis:
            after[part.name] = cut(fields[part.name])
        elif not isinstance(part, Row):
            after[part.name] = [
                tuple(map(renumbered, part.items, record))
                for record in fields[part.name]
                if not any(place in gone for place in map(position, part.items, record))
            ]
            after[part.length.name] = len(after[part.name])
    return after


def clamped(parts: Sequence[Part], fields: dict[str, Any]) -> dict[str, Any] | None:
    """The fields with values pulled inside bounds that have moved, or None if a size is out."""
    axes = axes_of(parts)

    def inside(spec: Int, value: int) -> int:
        allowed = spec.allowed(fields)
        value = min(max(value, allowed.start), allowed.stop - 1)
        return value if value or not spec.nonzero else least(spec, fields)

    for part in parts:
        if isinstance(part, Line):
            for item in part.in_order_of_need():
                if item in axes and fields[item.name] not in item.allowed(fields):
                    return None
                fields[item.name] = inside(item, fields[item.name])
        elif any(spec.is_dependent for spec in specs_in(part)):
            specs, values = specs_in(part), enumerate(flat_values(part, fields))
            fields[part.name] = shaped(
                part, fields, [inside(specs[i % len(specs)], v) for i, v in values]
            )
    return fields


def scaled(parts: Sequence[Part], fields: Fields, portion: float) -> dict[str, Any] | None:
    """The same case cut down to a portion of each size."""
    axes, after = axes_of(parts), dict(fields)
    for spec in (item for part in parts if isinstance(part, Line) for item in part.items):
        size = min(max(int(fields[spec.name] * portion), least(spec, after)), after[spec.name])
        if spec in axes:
            after = without(parts, after, spec, range(size, after[spec.name]))
        else:
            after[spec.name] = size
    return clamped(parts, after)
