"""Deleting positions of an axis: their rows, columns or items, and the records that name them."""

from collections.abc import Sequence

from banrye.inputs.formats.leaves import Int, Member
from banrye.inputs.formats.schema import (
    Codes,
    Field,
    Fields,
    Joined,
    List,
    Node,
    OneOf,
    Record,
    nodes_in,
)

_GONE = object()


def axes_of(fields: Sequence[Field]) -> list[str]:
    """The sizes that are a length or that an index points into, and the lists that are pointed into."""
    nodes = (each for field in fields for each in nodes_in(field.node))
    names = (
        each.source if isinstance(each, Member) else getattr(each, "axis", None) for each in nodes
    )
    own = dict(fields)
    found = [name for name in dict.fromkeys(names) if name in own]
    return [name for name in found if not getattr(own[name], "is_exact", False)]


def length_of(axis: str, codes: Fields) -> int:
    held = codes[axis]
    return held if isinstance(held, int) else len(held)


def without(fields: Sequence[Field], codes: Fields, axis: str, gone: range) -> Fields:
    """`gone` counts from 0. Later positions are renumbered, and counts follow."""
    along = {axis, *(name for name, node in fields if isinstance(node, List) and node.axis == axis)}

    def position(leaf: Int, code: int) -> int | None:
        points = leaf.source in along if isinstance(leaf, Member) else leaf.axis == axis
        return code - leaf.first if points else None

    def cut(node: Node, held: Codes, may_go: bool) -> Codes:
        if not node.needs & along:
            return held
        match node:
            case Int():
                place = position(node, held)
                if may_go and place is not None and place in gone:
                    return _GONE
                return held - min(max((place or 0) - gone.start, 0), len(gone))
            case List():
                is_along = node.axis == axis
                items = _cut_out(held, gone) if is_along else held
                if node.item.needs & along:
                    items = [cut(node.item, each, may_go=not is_along) for each in items]
                    return [each for each in items if each is not _GONE]
                return items
            case Record():
                parts = tuple(cut(f.node, held[at], may_go) for at, f in enumerate(node.fields))
                return _GONE if _GONE in parts else parts
            case OneOf():
                inner = cut(node.options[held[0]], held[1], may_go)
                return _GONE if inner is _GONE else (held[0], inner)
            case Joined():
                return cut(node.inner, held, may_go)

    after = {name: cut(node, codes[name], may_go=False) for name, node in fields}
    for name, node in fields:
        if isinstance(node, List) and node.axis in after and len(after[name]) < len(codes[name]):
            after[node.axis] = len(after[name])
    held = codes[axis]
    return after | {axis: held - len(gone) if isinstance(held, int) else _cut_out(held, gone)}


def _cut_out(items: Codes, gone: range) -> Codes:
    return items[: gone.start] + items[gone.stop :]


def scaled(fields: Sequence[Field], codes: Fields, portion: float) -> Fields:
    """The same case cut down to a portion of each size. It has yet to be fitted."""
    axes, after = axes_of(fields), dict(codes)
    for name, node in fields:
        if name in axes:
            length = length_of(name, after)
            size = int(length_of(name, codes) * portion)
            after = without(fields, after, name, range(min(max(size, 1), length), length))
        elif type(node) is Int:
            after[name] = int(codes[name] * portion)
        elif isinstance(inner := getattr(node, "inner", node), List) and not inner.is_exact:
            after[name] = after[name][: int(len(codes[name]) * portion)]
    return after
