"""Every case of a layout that is within its bounds, smallest first."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, count
from math import prod
from typing import Any, NamedTuple

from banrye.inputs.formats.fitting import least_count
from banrye.inputs.formats.leaves import Choice, Int, InvalidError
from banrye.inputs.formats.schema import (
    ROW,
    Codes,
    Field,
    Fields,
    Joined,
    List,
    Node,
    OneOf,
    Record,
)
from banrye.inputs.formats.spans import Indexed
from banrye.inputs.formats.values import Size

_MOST_STEPS = 20_000
_MOST_VALUES = 60
_ANY_MAGNITUDE = 10**19
# A narrowed enumeration spends its time on structure, not on a million values for one cell.
_NARROW_VALUES, _NARROW_SCALARS, _NARROW_WHEN_NO_LIST, _NARROW_CHOICES = 3, 5, 61, 6


class TooManyError(Exception):
    """The cases below this size cannot all be listed."""


class _Frame(NamedTuple):
    """Codes whose shape is settled. Each None in them is a hole, with its own `choices`."""

    codes: Codes
    values: int
    magnitude: int = 0
    choices: tuple[Indexed[int], ...] = ()

    def before(self, rest: "_Frame") -> "_Frame":
        return _Frame(
            [self.codes, *rest.codes],
            self.values + rest.values,
            self.magnitude + rest.magnitude,
            self.choices + rest.choices,
        )


def within_bounds(
    fields: Sequence[Field], hidden: Collection[str], below: Size | None, narrow: bool
) -> Iterator[Fields]:
    """`narrow` keeps to a few small values for each place. Giving up is a TooManyError."""
    names = [field.name for field in fields]
    for values in range((below.values if below else _MOST_VALUES) + 1):
        most = below.magnitude - 1 if below and values == below.values else _ANY_MAGNITUDE
        frames = _Framer(fields, hidden, most, narrow).frames(values)
        spans = [
            [frame.magnitude + sum(abs(each[end]) for each in frame.choices) for end in (0, -1)]
            for frame in frames
        ]
        magnitude = min((low for low, _ in spans), default=0)
        while magnitude <= most and (ahead := [low for low, high in spans if high >= magnitude]):
            magnitude = max(magnitude, min(ahead))
            for frame, (low, high) in zip(frames, spans, strict=True):
                if low <= magnitude <= min(high, most):
                    for body in _summing_to(frame.choices, magnitude - frame.magnitude):
                        yield dict(zip(names, _filled(frame.codes, iter(body)), strict=True))
            magnitude += 1


def count_with_fewer_values(
    fields: Sequence[Field], hidden: Collection[str], values: int, enough: int
) -> int:
    """At least as many as there are valid cases; counting stops once it passes `enough`."""
    total = 0
    for fewer in range(values):
        frames = _Framer(fields, hidden, _ANY_MAGNITUDE, narrow=False).frames(fewer)
        total += sum(prod(map(len, frame.choices)) for frame in frames)
        if total > enough:
            break
    return total


class _Framer:
    """A value that others depend on is part of a frame. Any other is a hole."""

    def __init__(
        self, fields: Sequence[Field], hidden: Collection[str], most: int, narrow: bool
    ) -> None:
        self._fields, self._hidden, self._most, self._narrow = fields, hidden, most, narrow
        has_list = not all(isinstance(node, Int) for _, node in fields)
        self._scalars = _NARROW_SCALARS if has_list else _NARROW_WHEN_NO_LIST
        self._steps = count()

    def frames(self, values: int) -> list[_Frame]:
        return [each for each in self._in_order(self._fields, {}, values) if each.values == values]

    def _frames(self, node: Node, scope: Fields, room: int) -> Iterator[_Frame]:
        """All that hold at most `room` values."""
        if next(self._steps) > _MOST_STEPS:
            raise TooManyError
        with suppress(InvalidError):
            match node:
                case Int():
                    if room > 0 and (choices := self._choices(node, scope)):
                        yield _Frame(None, 1, 0, (choices,))
                case List():
                    for length in node.length.usual(scope).first(_MOST_STEPS):
                        if length > room:
                            break
                        yield from self._items(node, range(1, length + 1), scope, room)
                case Record():
                    for frame in self._in_order(node.fields, scope, room):
                        yield frame._replace(codes=tuple(frame.codes))
                case OneOf():
                    for number, option in enumerate(node.options):
                        for codes, values, magnitude, holes in self._frames(option, scope, room):
                            yield _Frame((number, codes), values, magnitude + number, holes)
                case Joined():
                    yield from self._frames(node.inner, scope, room)

    def _choices(self, leaf: Int, scope: Fields) -> Indexed[int]:
        is_few = isinstance(leaf, Choice) and len(leaf.options) <= _NARROW_CHOICES
        if not self._narrow or leaf.needs or is_few:
            return leaf.by_magnitude(scope, self._most)
        reach = self._scalars if (leaf.name, leaf) in self._fields else _NARROW_VALUES
        return leaf.by_magnitude(
            scope, min(self._most, abs(leaf.least(scope)) + (reach - 1) * leaf.step)
        )

    def _items(self, node: List, rows: range, scope: Fields, room: int) -> Iterator[_Frame]:
        if not rows:
            yield _Frame([], 0)
        elif isinstance(node.item, Int) and not node.is_ragged:
            for frame in self._frames(node.item, scope, room):
                yield _Frame([None] * len(rows), len(rows), 0, frame.choices * len(rows))
        else:
            for first in self._frames(node.item, scope | {ROW: rows[0]}, room - len(rows) + 1):
                first = first._replace(values=max(first.values, 1))
                yield from map(
                    first.before, self._items(node, rows[1:], scope, room - first.values)
                )

    def _in_order(self, fields: Sequence[Field], scope: Fields, room: int) -> Iterator[_Frame]:
        if not fields:
            yield _Frame([], 0)
            return
        (name, node), rest = fields[0], fields[1:]
        if isinstance(node, Int) and any(name in later.needs for _, later in rest):
            firsts = self._settled(name, node, rest, scope, room)
        else:
            firsts = self._frames(node, scope, room)
        for first in firsts:
            later = self._in_order(rest, scope | {name: first.codes}, room - first.values)
            yield from map(first.before, later)

    def _settled(
        self, name: str, leaf: Int, rest: Sequence[Field], scope: Fields, room: int
    ) -> Iterator[_Frame]:
        shown, fewest = int(name not in self._hidden), None
        unseen = sum(later in self._hidden for later, _ in rest)
        with suppress(InvalidError):
            codes = leaf.by_magnitude(scope, self._most if shown else _ANY_MAGNITUDE)
            for number in range(len(codes)):
                if next(self._steps) > _MOST_STEPS:
                    raise TooManyError
                code = codes[number]
                needed = shown + least_count(rest, scope | {name: code}) - unseen
                fewest = needed if fewest is None else fewest
                if needed > room and needed >= fewest:  # a larger value makes no list shorter
                    return
                if self._narrow and needed == fewest and number >= self._scalars:
                    return
                yield _Frame(code, shown, shown * abs(code))


def _filled(codes: Any, numbers: Iterator[int]) -> Any:
    if isinstance(codes, int):
        return codes
    items = [next(numbers) if each is None else _filled(each, numbers) for each in codes]
    return tuple(items) if isinstance(codes, tuple) else items


def _summing_to(choices: Sequence[Indexed[int]], magnitude: int) -> Iterator[tuple[int, ...]]:
    lows, highs = (
        [*accumulate((abs(each[end]) for each in reversed(choices)), initial=0)][::-1]
        for end in (0, -1)
    )

    def extend(chosen: tuple[int, ...], left: int) -> Iterator[tuple[int, ...]]:
        place = len(chosen)
        if place == len(choices):
            yield chosen
            return
        values, needed = choices[place], left - highs[place + 1]
        start = bisect_left(values, needed, key=abs) if needed > 0 else 0
        for at in range(start, len(values)):
            if (rest := left - abs(value := values[at])) < lows[place + 1]:
                return
            yield from extend((*chosen, value), rest)

    return extend((), magnitude)
