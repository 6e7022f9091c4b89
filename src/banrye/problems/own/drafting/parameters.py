"""Sketches of a function's arguments. They differ in which lengths are tied to which."""

import re
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import Any, NamedTuple

from banrye.problems.own.drafting.lists import Lists, columns_of
from banrye.problems.own.drafting.rows import WIDEST_RECORD
from banrye.problems.own.drafting.sketch import Guess, Phrase, Sketch
from banrye.problems.own.drafting.values import Column, cells, flat, size
from banrye.problems.own.drafting.words import alphabet_of

_SIZE_NAME = re.compile(
    r"(?i)[nmvwh]|rows?|col(umn)?s?|width|height|.*(size|len|length|count)|num(?!s$|bers?$).+"
)
_KEPT = 40
_OWN, _FIXED = "own", "fixed"


class _Axis(NamedTuple):
    """The length of a parameter, at `depth` 0, or that of all its items. One for each example."""

    name: str
    depth: int
    lengths: tuple[int, ...]


# A length is its list's own, or fixed as a record's is, or an earlier axis's, or as spelt: `n-1`.
_Ties = dict[_Axis, str | _Axis]


def sketches_of_call(name: str, names: Sequence[str], calls: Column) -> Iterator[Sketch]:
    """The likeliest first. `calls` has the arguments of each example."""
    given = {each: [call[at] for call in calls] for at, each in enumerate(names)}
    kept: list[tuple[float, _Ties]] = [(0, {})]
    for axis in _axes(given):
        grown = (
            (cost + more, ties | {axis: tie})
            for cost, ties in kept
            for tie, more in _ties_for(axis, ties, given)
        )
        kept = nsmallest(_KEPT, grown, key=lambda each: each[0])
    call = f"{name}({', '.join(names)})"
    for cost, ties in kept:
        writer = _Writer(given, ties)
        yield Sketch(cost, writer.lines(), writer.lists.rules, call)
    plain = ([f"{each}: ", *_plainly(values)] for each, values in given.items())
    yield Sketch(kept[-1][0] + 10, list(plain), (), call)


def _plainly(seen: Sequence[Any]) -> Phrase:
    """With no guess at a structure."""
    lists = Lists(has_spaces=True)
    if seen and all(isinstance(each, list) for each in seen):
        return [size([len(each) for each in seen]), " values ", *_plainly(flat(seen))]
    return lists.text(seen) if seen and _are(str, seen) else lists.value([seen], "cell")


def _are(kind: type, values: Sequence[Any]) -> bool:
    return all(type(each) is kind for each in values)


def _axes(given: dict[str, list[Any]]) -> Iterator[_Axis]:
    for name, values in given.items():
        if _are(list, values) or _are(str, values):
            yield _Axis(name, 0, tuple(map(len, values)))
        items = flat(values) if _are(list, values) else []
        are_rows = _are(list, items) or (_are(str, items) and not _have_parts(items))
        if items and are_rows and all(len(set(map(len, each))) == 1 for each in values):
            if _are(list, items) or (len(items) > 1 and len(items[0]) > 1):
                yield _Axis(name, 1, tuple(len(each[0]) for each in values))


def _have_parts(strings: Sequence[str]) -> bool:
    return all(re.search(r"\w[ :]\w|[0-9][-./][0-9]", each) for each in strings)


def _shape(values: Sequence[Any]) -> list[list[int]]:
    rows = (each for each in values if isinstance(each, list))
    return [[len(row) for row in each if isinstance(row, list | str)] for each in rows]


def _is_grid(values: Sequence[Any]) -> bool:
    """Of characters, rather than a list of words."""
    rows = flat(values)
    return _are(str, rows) and len(set(map(len, rows))) == 1 and not _have_parts(rows)


def _are_edges(values: Sequence[Any], vertices: Sequence[int]) -> bool:
    return all(
        isinstance(edge, list) and 1 < len(edge) < 4 and _are(int, edge) and max(edge[:2]) <= most
        for edges, most in zip(values, vertices, strict=True)
        for edge in edges
    )


def _is_permutation(values: Sequence[Any]) -> bool:
    """But not the 1, 2, 3, 4 that examples often are for no reason."""
    return all(
        len(each) > 3 and _are(int, each) and each != sorted(each) == [*range(1, len(each) + 1)]
        for each in values
    )


def _ties_for(
    axis: _Axis, ties: _Ties, given: dict[str, list[Any]]
) -> Iterator[tuple[str | _Axis, float]]:
    values, longest = given[axis.name], max(axis.lengths)
    held = flat(values) if axis.depth else values
    is_text, is_steady = _are(str, held), len(set(axis.lengths)) == 1
    symbols = {str(each) for each in flat(held)}
    if axis.depth and not is_text and is_steady and 1 < longest <= WIDEST_RECORD:
        is_grid = len(symbols) <= 3 and longest > 2 and len(held) > 2
        has_a_twin = [_shape(each) for each in given.values()].count(_shape(values)) > 1
        is_doubtful = is_grid or has_a_twin or (longest > 2 and _are(str, flat(held)))
        yield _FIXED, 4 if longest > 4 else 1.5 if is_doubtful else -0.5 if longest == 2 else 0.25
    elif not is_text and is_steady and 1 < longest <= 4 and not _are(list, flat(held)):
        yield _FIXED, 2.5
    yield _OWN, 1
    by_chance = 0.9 * (longest < 2) + 0.6 * (is_text and not axis.depth)
    for name, numbers in given.items():
        if _are(int, numbers):
            is_named = bool(_SIZE_NAME.fullmatch(name))
            again = 0.2 * (name in ties.values())
            if tuple(numbers) == axis.lengths:
                is_square = _shape(values) == [[each] * each for each in numbers]
                is_likely = is_named and (is_square or not _are_edges(values, numbers))
                yield name, by_chance + again + (0 if is_likely else 1.3)
            elif tuple(each - 1 for each in numbers) == axis.lengths and not axis.depth:
                yield f"{name}-1", 0.3 if is_named and _are_edges(held, numbers) else 2
    for other, tie in ties.items():
        if tie == _OWN and other.lengths == axis.lengths:
            is_alike = (other.depth, _are(str, given[other.name])) == (
                axis.depth,
                _are(str, values),
            )
            is_alike &= _is_grid(given[other.name]) == _is_grid(values)
            is_alike &= longest > 2 or _are(list, flat(given[other.name])) == _are(
                list, flat(values)
            )
            is_square = other.name == axis.name and longest > 2
            yield other, by_chance + (0.3 if is_alike else 0.7 if is_square else 1.2)


class _Writer:
    def __init__(self, given: dict[str, list[Any]], ties: _Ties) -> None:
        self._given, self._ties = given, ties
        self.lists = Lists(list(given), has_spaces=True)
        self._lengths: dict[tuple[str, int], str] = {}
        self._hidden: dict[str, tuple[int, ...]] = {}
        for axis, tie in ties.items():
            is_grid = any(a.name == axis.name and a.depth and t != _FIXED for a, t in ties.items())
            if isinstance(tie, _Axis):
                tie = self._lengths[tie[:2]]
            elif tie == _OWN and (
                is_grid or axis in ties.values() or _is_permutation(given[axis.name])
            ):
                tie = self.lists.name(*"NMKL")
                self._hidden[tie] = axis.lengths
            self._lengths[axis[:2]] = tie

    def lines(self) -> list[Phrase]:
        """Sizes, then lists, and then the values that may point into them."""
        lists, given = self.lists, self._given
        tied = {each.removesuffix("-1") for each in self._lengths.values()}
        if not self._lengths:  # with no list, the first number is what makes an input large
            tied = set(list(given)[:1])
        sizes = {
            name: values
            for name, values in given.items()
            if _are(int, values)
            and min(values) > 0
            and (name in tied or (_SIZE_NAME.fullmatch(name) and name not in ("h", "w")))
        } | {name: list(lengths) for name, lengths in self._hidden.items()}
        lists.bounds |= sizes
        lists.sizes |= set(sizes)
        lists.counts |= tied if self._lengths else set()
        middle: list[Phrase] = [
            [f"{name}: ", *self._list(name, values)]
            for name, values in given.items()
            if _are(list, values)
        ]

        def single(name: str, values: list[Any], others: Sequence[str]) -> Phrase:
            if (length := self._lengths.get((name, 0), _OWN)) != _OWN:
                return [f"{name}: {length} characters ", alphabet_of(values)]
            return [f"{name}: ", *lists.single(name, [[each] for each in values], others)]

        first = [single(name, sizes[name], list(sizes)[:at]) for at, name in enumerate(sizes)]
        last: list[Phrase] = []
        for name, values in sorted(given.items(), key=lambda each: not _are(str, each[1])):
            if name not in sizes and not _are(list, values):
                last.append(single(name, values, list(lists.bounds)))
                if _are(int, values):
                    lists.bounds[name] = values
        return [*first, *middle, *last]

    def _list(self, name: str, column: Column) -> Phrase:
        lists, items = self.lists, flat(column)
        length, width = self._lengths[name, 0], self._lengths.get((name, 1))
        if length == _FIXED:
            return lists.record("", columns_of([[each] for each in column]))
        lengths, is_own = [len(each) for each in column], length == _OWN
        if width == _FIXED:
            item = lists.record(name, columns_of(column), length)
        elif width and _are(str, items):
            item = [f"{width} characters ", alphabet_of(items)]
        elif width:
            item = [f"{width} values ", *lists.value(cells(column), "cell")]
        elif items and _are(list, items) and _is_triangle(column):
            item = ["row values ", *lists.value(cells(column), "cell")]
        else:
            item = lists.items(name, column, "" if is_own else length)
        if width and width != _FIXED:
            lists.grid(name, column, [length, width])
        if is_own and not width:
            lists.bounds[measured := f"len({name})"] = lengths
            lists.sizes.add(measured)
            lists.counts.add(measured)
            lists.lengths.append(measured)
        many: str | Guess = size(lengths, self._at_most(name, lengths)) if is_own else length
        return [many, " values ", *item]

    def _at_most(self, name: str, lengths: Sequence[int]) -> list[str]:
        within = self.lists.indices([[each] for each in lengths])
        return [each for each in within if each != f"len({name})"]


def _is_triangle(column: Column) -> bool:
    return all(len(row) == at for case in column for at, row in enumerate(case, 1))
