"""Seeded randomness for generators, the same on every platform and Python version.

Python promises a stable sequence from `random()` alone, so everything here is built on it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from banrye.formats.parts import Fields, Grid, Int, Line, Part, Records, Row

Item = TypeVar("Item")

_FEW_CASES = 3
_MIXED_SCALE = 12


class Dice:
    """A size is at most `scale` above its lower bound, unless `at_bound` names it.

    Those named take `portion` of their upper bound. In an input of many cases, only the first
    and the last take it if `mixed`, and the others are of any size.
    """

    def __init__(
        self,
        seed: str,
        scale: int,
        at_bound: Collection[str] = (),
        portion: float = 1,
        mixed: bool = False,
    ) -> None:
        self.fraction = Random(seed).random
        self.scale, self.at_bound, self.portion, self.mixed = scale, at_bound, portion, mixed

    def for_cases(self, count: Int) -> list[Dice]:
        """Dice for each case of one input."""
        if count.name not in self.at_bound:
            return [self] * min(self.size(count), self.between(1, _FEW_CASES))
        cases = [self] * self.size(count)
        if self.mixed:
            any_size = Dice(str(self.fraction()), scale=int(_MIXED_SCALE * self.portion))
            cases[1:-1] = [any_size] * len(cases[1:-1])
        return cases

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self.fraction() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def picks(self, items: Sequence[Item], count: int) -> list[Item]:
        fraction, size = self.fraction, len(items)
        return [items[int(fraction() * size)] for _ in range(count)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())

    def size(self, spec: Int, fields: Fields | None = None) -> int:
        usual = spec.usual(fields or {})
        if spec.name in self.at_bound:
            if spec.is_dependent:
                return usual[-1]
            return max(usual[0], int(usual[-1] * self.portion) // usual.step * usual.step)
        return self.pick(usual if spec.is_dependent else usual[: self.scale + 1])

    def palette(self, spec: Int, fields: Fields) -> Sequence[int]:
        """Values to draw from. Most palettes are narrow, because bugs hide in ties and extremes."""
        every: Sequence[int] = spec.usual(fields)
        if spec.nonzero:
            every = [value for value in every if value]
        few = self.between(2, 5)
        palettes = (
            every,
            every,
            every[:few],
            every[-few:],
            [every[0], every[-1], *self.picks(every, few - 2)],
            [every[0]] * few + [*every[:few]],
            self.picks(every, few),
        )
        return self.pick(palettes)

    def fields(self, parts: Iterable[Part]) -> dict[str, Any]:
        """Random fields within their bounds. Rules are left to `repair`."""
        fields: dict[str, Any] = {}
        for part in parts:
            match part:
                case Line():
                    for item in part.in_order_of_need():
                        fields[item.name] = self.size(item, fields)
                case Row():
                    palette = self.palette(part.value, fields)
                    fields[part.name] = self.picks(palette, fields[part.length.name])
                case Grid():
                    palette, width = self.palette(part.value, fields), fields[part.columns.name]
                    height = fields[part.rows.name]
                    fields[part.name] = [self.picks(palette, width) for _ in range(height)]
                case Records():
                    count = fields[part.length.name]
                    columns = [self.picks(item.usual(fields), count) for item in part.items]
                    fields[part.name] = list(zip(*columns, strict=True))
        return fields
