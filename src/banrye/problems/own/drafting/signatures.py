"""The reference's signature, as a problem's file can state it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from banrye.base.signature import Base, Signature, ValueType
from banrye.inputs.kinds.values import value_in

_BASES: dict[type, Base] = {bool: "bool", int: "int", float: "double", str: "string"}
_WIDER: tuple[Base, ...] = ("int", "long", "double")


def names_of(signature: Signature) -> list[str]:
    """A parameter that has no name, or one that the notation cannot spell, is given another."""
    names: list[str] = []
    for number, (name, _) in enumerate(signature.parameters, 1):
        is_usable = re.fullmatch(r"[^\W\d_]\w*", name) and name not in names
        names.append(name if is_usable else f"argument{number}")
    return names


def returned_kind(signature: Signature, answers: Sequence[str]) -> ValueType | None:
    """As declared, or else as the answers have it. None if they do not agree."""
    if signature.returns.base != "any":
        return signature.returns
    kinds = {kind for each in answers for kind in _kinds(value_in(each.encode()), 0)}
    if len({kind.depth for kind in kinds}) == 1 and all(kind.base in _WIDER for kind in kinds):
        return max(kinds, key=lambda kind: _WIDER.index(kind.base))
    return kinds.pop() if len(kinds) == 1 else None


def _kinds(value: Any, depth: int) -> Iterator[ValueType]:
    if isinstance(value, list):
        for item in value:
            yield from _kinds(item, depth + 1)
    else:
        is_long = type(value) is int and abs(value) >= 1 << 31
        yield ValueType("long" if is_long else _BASES.get(type(value), "any"), depth)
