"""Making a failing case smaller by structure. It takes a predicate and knows no process.

A step is: edit, clamp dependent bounds, repair, validate, require strictly smaller, ask.
Small passes of such steps repeat until none helps.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from banrye.formats.axes import axes_of, clamped, without
from banrye.formats.dice import Dice
from banrye.formats.parts import Case, Int, Line, fields_of
from banrye.formats.values import Body, flat_values, least, shaped, specs_in

if TYPE_CHECKING:
    from banrye.formats.layout import Layout

Item = TypeVar("Item")

_SMALL = 150  # values; up to here the passes that try many things are affordable
_PERTURBATIONS = 300


def try_runs(length: Callable[[], int], edit: Callable[[range], bool], shortest: int = 1) -> None:
    """Offer runs of positions from the end, first long ones and then shorter."""
    run = length()
    while run >= max(shortest, 1):
        end = length()
        while end > 0:
            edit(range(max(end - run, 0), end))
            end = min(end - run, length())
        run = 1 << (run - 1).bit_length() >> 1


def try_lower(value: int, floor: int, accept: Callable[[int], bool]) -> None:
    """Move `value` toward `floor` in halving jumps."""
    jump = abs(value - floor)
    while jump:
        lower = value - jump if value > floor else value + jump
        if jump <= abs(value - floor) and accept(lower):
            value = lower
        else:
            jump = jump - 1 if jump <= 6 else jump // 2


def shrink_list(items: Sequence[Item], fails: Callable[[Sequence[Item]], bool]) -> list[Item]:
    """A shorter list that still fails; a single item if any does alone."""
    kept = list(items)
    alone = next(([item] for item in kept if len(kept) > 1 and fails([item])), None)

    def drop(run: range) -> bool:
        fewer = kept[: run.start] + kept[run.stop :]
        if accepted := bool(fewer) and fails(fewer):
            kept[:] = fewer
        return accepted

    if alone is None:
        try_runs(kept.__len__, drop)
    return alone or kept


class Shrinker(Generic[Case]):
    def __init__(self, layout: Layout[Case], case: Case, fails: Callable[[Case], bool]) -> None:
        self._layout, self._fails = layout, fails
        self._axes = axes_of(layout.parts)
        self._bodies = [part for part in layout.parts if not isinstance(part, Line)]
        self._case, self._size = case, layout.size(case)

    def shrink(self) -> Case:
        passes = (self._delete_runs, self._lower_scalars, self._lower_values)
        while self._any_helps(*passes) or (
            self._size.values <= _SMALL and self._any_helps(self._delete_pairs, self._perturb)
        ):
            pass
        return self._case

    @property
    def _fields(self) -> dict[str, Any]:
        return fields_of(self._case)

    def _any_helps(self, *passes: Callable[[], None]) -> bool:
        before = self._size
        for each in passes:
            each()
        return self._size < before

    def _attempt(self, edited: dict[str, Any]) -> bool:
        fields = clamped(self._layout.parts, edited)
        if fields is None:
            return False
        case = self._layout.repaired(self._layout.make(**fields))
        size = self._layout.size(case)
        if size >= self._size or not self._layout.obeys_rules(case) or not self._fails(case):
            return False
        self._case, self._size = case, size
        return True

    def _delete_runs(self) -> None:
        def delete(axis: Int, run: range) -> bool:
            return self._attempt(without(self._layout.parts, self._fields, axis, run))

        for pieces in (4, 32, 10**9):  # every axis coarsely before any finely
            for axis in self._axes:
                length = partial(self._field, axis.name)
                try_runs(length, partial(delete, axis), shortest=length() // pieces)

    def _field(self, name: str) -> int:
        return int(self._fields[name])

    def _lower_scalars(self) -> None:
        free = [spec.name for spec in self._layout.scalars() if spec not in self._axes]

        def set_to(name: str, value: int) -> bool:
            return self._attempt(self._fields | {name: value})

        for spec in self._layout.scalars():
            if spec.name in free:
                floor = least(spec, self._fields)
                try_lower(self._field(spec.name), floor, partial(set_to, spec.name))
        self._attempt(self._fields | {name: self._field(name) // 2 for name in free})
        self._attempt(self._fields | {name: self._field(name) - 1 for name in free})

    def _lower_values(self) -> None:
        for part in self._bodies:
            if len(specs_in(part)) == 1:
                self._lower_together(part)
            if self._size.values <= 20 * _SMALL:
                self._lower_one_by_one(part)

    def _with_values(self, part: Body, values: Sequence[int]) -> bool:
        return self._attempt(self._fields | {part.name: shaped(part, self._fields, values)})

    def _lower_together(self, part: Body) -> None:
        floor = least(specs_in(part)[0], self._fields)
        values = partial(self._values, part)

        def flatten(run: range) -> bool:
            old = values()
            return self._with_values(part, old[: run.start] + [floor] * len(run) + old[run.stop :])

        above = sorted({value for value in values() if value >= floor})
        ranks = {value: floor + rank for rank, value in enumerate(above)}
        self._with_values(part, [ranks.get(value, value) for value in values()])
        count = len(values())
        try_runs(lambda: count, flatten, shortest=2)
        if len(above) <= _SMALL:
            for tie in sorted(set(values()), key=abs):
                places = {place for place, value in enumerate(values()) if value == tie}
                try_lower(tie, floor, partial(self._set_places, part, places))

    def _lower_one_by_one(self, part: Body) -> None:
        specs, place = specs_in(part), 0
        while place < len(values := self._values(part)):
            spec = specs[place % len(specs)]
            floor = least(spec, self._fields)
            try_lower(values[place], floor, partial(self._set_places, part, {place}))
            place += 1

    def _values(self, part: Body) -> list[int]:
        return flat_values(part, self._fields)

    def _set_places(self, part: Body, places: set[int], value: int) -> bool:
        values = enumerate(self._values(part))
        return self._with_values(part, [value if place in places else old for place, old in values])

    def _positions(self) -> Iterator[tuple[Int, int]]:
        return ((axis, place) for axis in self._axes for place in range(self._field(axis.name)))

    def _delete_pairs(self) -> None:
        """Two rungs that cancel, or a row and a column, often go only together."""
        parts = self._layout.parts
        for (axis, place), (later_axis, later) in combinations(list(self._positions())[:40], 2):
            fields = without(parts, self._fields, later_axis, range(later, later + 1))
            if place < fields[axis.name] and self._attempt(
                without(parts, fields, axis, range(place, place + 1))
            ):
                return

    def _perturb(self) -> None:
        """Out of a dead end: delete one position and change a value or two at random."""
        dice, positions = Dice("perturb", 0), list(self._positions())
        for _ in range(_PERTURBATIONS if positions and self._bodies else 0):
            axis, place = dice.pick(positions)
            fields = without(self._layout.parts, self._fields, axis, range(place, place + 1))
            part = dice.pick(self._bodies)
            values, specs = flat_values(part, fields), specs_in(part)
            for at in dice.picks(range(len(values)), min(len(values), dice.between(1, 2))):
                changed = dice.pick((dice.pick(values), values[at] + 1, values[at] - 1))
                if changed in specs[at % len(specs)].allowed(fields):
                    values[at] = changed
            if values and self._attempt(fields | {part.name: shaped(part, fields, values)}):
                return
