"""Random codes for a schema, in one of a few styles. Rules are left to their repairs."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from banrye.inputs.formats.dice import Dice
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

Palette = Callable[[Dice, Int, Fields], Indexed[int]]

_SURELY_FITS = 50  # a size up to this needs no look at the room
_MOST_LISTED = 5000


def narrow(dice: Dice, leaf: Int, scope: Fields) -> Indexed[int]:
    """Most palettes are narrow, because bugs hide in ties and extremes."""
    usual, few = leaf.usual(scope), dice.between(2, 5)
    every: Indexed[int] = usual
    low: Sequence[int] = usual.first(few)
    high: Sequence[int] = usual.last(few)
    if leaf.nonzero and len(usual) < _MOST_LISTED:
        every = listed = [code for code in usual.first(_MOST_LISTED) if code]
        low, high = listed[:few], listed[-few:]
    palettes: list[Indexed[int]] = [
        every,
        every,
        low,
        high,
        [low[0], high[-1], *dice.picks(every, few - 2)],
        [low[0]] * few + [*low],
        dice.picks(every, few),
    ]
    if isinstance(leaf, Choice):
        palettes += [ends := _ends_of_runs(leaf), dice.picks(ends, few), dice.picks(ends, 2 * few)]
    return dice.pick(palettes)


@cache
def _ends_of_runs(leaf: Choice) -> list[int]:
    """Of "a-z0-9 ": a, z, 0, 9 and, twice, the space. A rare kind of character gets its share."""
    points = [
        ord(each) if isinstance(each, str) and len(each) == 1 else -9 for each in leaf.options
    ]
    present = set(points)
    return [code for code, at in enumerate(points) for step in (-1, 1) if at + step not in present]


def modest(dice: Dice, leaf: Int, scope: Fields) -> Indexed[int]:
    """Near zero, where sums and differences meet."""
    return leaf.by_magnitude(scope, abs(leaf.least(scope)) + dice.between(2, 3 * dice.scale + 9))


def lowest(dice: Dice, leaf: Int, scope: Fields) -> Indexed[int]:
    return leaf.usual(scope).first(1)


def highest(dice: Dice, leaf: Int, scope: Fields) -> Indexed[int]:
    return leaf.usual(scope).last(1)


def whole(dice: Dice, leaf: Int, scope: Fields) -> Indexed[int]:
    return leaf.usual(scope)


class Style(NamedTuple):
    """With `spread`, a lone number that is no size is drawn from all over its range.

    With `repeats`, strings recur. `order` is 1 or -1 to sort each list.
    """

    palette: Palette = narrow
    spread: bool = False
    repeats: bool = True
    order: int = 0


USUAL = Style()


class Sampler:
    """For one case: leaves that are described alike share a palette, and strings a pool."""

    def __init__(self, dice: Dice, style: Style, outer: Collection[str]) -> None:
        self._dice, self._style, self._outer = dice, style, outer
        self._palettes: dict[object, Indexed[int]] = {}
        self._pools: dict[object, tuple[float, list[Codes]]] = {}

    def fields(
        self,
        fields: Sequence[Field],
        axes: Collection[str],
        given: Fields,
        only: Collection[str] | None = None,
    ) -> Fields:
        """With the codes that are not `given` drawn, or `only` those."""
        dice, scope = self._dice, dict(given)
        lists = max(sum(not isinstance(node, Int) for _, node in fields), 1)
        for name, node in fields:
            if name in given or (only is not None and name not in only):
                continue
            if isinstance(node, Int):
                scope[name] = self._single(node, scope, is_size=name in axes)
                while scope[name] > _SURELY_FITS and least_count(fields, scope) > dice.room:
                    if scope[name] == (smaller := node.nearest(scope[name] * 2 // 3, scope)):
                        raise InvalidError
                    scope[name] = smaller
            else:
                scope[name] = self.draw(node, scope, dice.room // lists)
                if self._style.order and isinstance(node, List) and not node.is_ragged:
                    scope[name].sort(reverse=self._style.order < 0)
        return {name: scope[name] for name, _ in fields if name in scope}

    def draw(self, node: Node, scope: Fields, room: int) -> Codes:
        if isinstance(node, Int):
            return self._column(node, 1, scope)[0]
        if isinstance(node, List):
            return self._list(node, scope, room)
        if isinstance(node, Record):
            for name, inner in node.fields:
                is_count = isinstance(inner, Int) and any(
                    isinstance(later, List) and name in later.length.needs
                    for _, later in node.fields
                )
                if is_count and isinstance(inner, Int):
                    scope[name] = inner.nearest(min(self._dice.size(inner, scope), room), scope)
                else:
                    scope[name] = self._item(inner, scope, room)
            return tuple([scope[name] for name, _ in node.fields])
        if isinstance(node, OneOf):
            if node not in self._palettes:  # some options are commoner, and none is left out
                numbers = range(len(node.options))
                self._palettes[node] = [*numbers, *self._dice.picks(numbers, 2) * len(numbers)]
            number = self._dice.pick(self._palettes[node])
            return number, self.draw(node.options[number], scope, room)
        assert isinstance(node, Joined)
        return self.draw(node.inner, scope, room)

    def _single(self, leaf: Int, scope: Fields, is_size: bool) -> int:
        dice, codes = self._dice, leaf.usual(scope)
        if type(leaf) is not Int:
            return self._column(leaf, 1, scope)[0]
        if is_size or not self._style.spread:
            return dice.size(leaf, scope)
        if leaf.name in dice.at_bound:
            return leaf.nearest(int(dice.pick(codes) * dice.portion), scope)
        bits = dice.between(1, max(min(dice.scale + 1, len(codes).bit_length()), 1))
        return dice.pick(leaf.by_magnitude(scope, abs(leaf.least(scope)) + (1 << bits)))

    def _list(self, node: List, scope: Fields, room: int) -> Codes:
        item = node.item.inner if isinstance(node.item, Joined) else node.item
        if node.is_exact:
            length = node.length.least(scope)
        else:
            length = self._dice.size(node.length, scope)
            if length > _SURELY_FITS:
                each = least_count([Field("", item)], scope | {ROW: length})
                length = node.length.nearest(min(length, room // max(each, 1)), scope)
        if not 0 < length <= max(self._dice.room, room):
            if length:
                raise InvalidError
            return []
        if isinstance(item, Int) and not node.is_ragged:
            return self._column(item, length, scope)
        if isinstance(item, Record) and item.is_flat and not node.is_ragged:
            columns = [
                self._column(f.node, length, scope) for f in item.fields if isinstance(f.node, Int)
            ]
            return list(zip(*columns, strict=True))
        items = []
        for row in range(1, length + 1):
            scope[ROW] = row
            items.append(self._item(item, scope, room // length))
        return items

    def _item(self, node: Node, scope: Fields, room: int) -> Codes:
        if not (self._style.repeats and isinstance(node, List) and node.form == "characters"):
            return self.draw(node, scope, room)
        assert isinstance(node.item, Int)
        dice, kin = self._dice, (node.length.kin, node.item.kin)
        if kin not in self._pools:
            self._pools[kin] = 0 if node.needs else dice.pick((0, 0, 0.3, 0.7)), []
        again, pool = self._pools[kin]
        pool.append(
            dice.pick(pool) if pool and dice.chance(again) else self._list(node, scope, room)
        )
        return pool[-1]

    def _column(self, leaf: Int, count: int, scope: Fields) -> list[int]:
        if leaf.axis and self._style.palette is narrow:
            palette: Indexed[int] = leaf.usual(scope)
        elif not all(name in self._outer for name in leaf.needs):
            palette = self._style.palette(self._dice, leaf, scope)
        elif (palette := self._palettes.get(leaf.kin, ())) == ():
            palette = self._palettes[leaf.kin] = self._style.palette(self._dice, leaf, scope)
        codes = self._dice.picks(palette, count)
        return [code or leaf.least(scope) for code in codes] if leaf.nonzero else codes
