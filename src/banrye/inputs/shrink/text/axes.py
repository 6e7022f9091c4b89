"""Guessing the things of which a text has several, and writing it again with fewer of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import NamedTuple

from banrye.inputs.shrink.text.cuts import Along, Cut, Extent, Pointers, picked
from banrye.inputs.shrink.text.pointers import pointing_columns
from banrye.inputs.shrink.text.size import Lines, integer, width_of
from banrye.inputs.shrink.text.structure import Cases, Count, Outline, counts_on, sample_of

_COUNTS = 16
_SUBSETS = 8


class Axis(NamedTuple):
    """A number of items, and the whole text with only the given ones."""

    length: int
    keeping: Callable[[Sequence[int]], Lines]


def axis_of_cases(lines: Lines, cases: Cases) -> Axis:
    def keeping(kept: Sequence[int]) -> Lines:
        body = [lines[at] for case in kept for at in cases.spans[case]]
        if cases.counter is None:
            return body + lines[cases.spans[-1].stop :]
        return [b"%d" % len(kept), *body]

    return Axis(len(cases.spans), keeping)


def axis_of_lines(lines: Lines) -> Axis:
    return Axis(len(lines), lambda kept: [lines[at] for at in kept])


def axes_within(lines: Lines, at: int) -> Iterator[Axis]:
    """The tokens of one line, counted by one of the first or not at all, and its strings."""
    tokens = lines[at].split()

    def with_line(parts: list[bytes]) -> Lines:
        return [*lines[:at], b" ".join(parts), *lines[at + 1 :]]

    def counted(column: int, value: int, kept: Sequence[int]) -> Lines:
        items = picked(tokens[column + 1 :], kept, value)
        return with_line([*tokens[:column], b"%d" % len(kept), *items])

    def shortened(column: int, kept: Sequence[int]) -> Lines:
        word = bytes(map(tokens[column].__getitem__, kept))
        return with_line([*tokens[:column], word, *tokens[column + 1 :]])

    for column, value in enumerate(map(integer, tokens[:3])):
        if value and len(tokens) - column - 1 in (value, 2 * value):
            yield Axis(value, partial(counted, column, value))
    yield Axis(len(tokens), lambda kept: with_line([tokens[column] for column in kept]))
    for column, token in enumerate(tokens[:_COUNTS]):
        if integer(token) is None or len(lines) == 1 or not token.strip(b"01"):
            yield Axis(len(token), partial(shortened, column))


def counted_axes(lines: Lines, outline: Outline) -> Iterator[Axis]:
    """Each count with all that it could govern, and only then with parts of that."""
    singles = [piece.lines.start for piece in outline if piece.counter is None]
    counts = [count for line in singles for count in counts_on(lines, line) if count.value > 1]
    readings = [
        (rank, count, extents)
        for count in counts[:_COUNTS]
        for rank, extents in enumerate(_subsets(list(_extents(lines, outline, count))))
    ]
    readings.sort(key=lambda reading: (not reading[2], reading[0]))
    for _, count, extents in readings:
        for pointers, which in _treatments(lines, outline, count, extents):
            yield Axis(count.value, Cut(lines, outline, count, extents, pointers, which).keeping)


def _extents(lines: Lines, outline: Outline, count: Count) -> Iterator[Extent]:
    for piece in outline:
        if piece.lines.start <= count.line:
            continue
        sample = sample_of(lines, piece.lines)
        widths = set(map(width_of, sample))
        if piece.counter == count:
            edges = len(piece.lines) == count.value - 1
            is_tree = edges and pointing_columns(sample, count.value)[:2] == (0, 1)
            yield Extent(piece, Along.TREE if is_tree else Along.LINES)
            if is_tree:
                continue
        if widths == {1} and set(map(len, sample)) in ({count.value}, {2 * count.value}):
            yield Extent(piece, Along.CHARACTERS)
        elif len(widths) == 1 and min(widths) - count.value in (0, -1, 1, count.value):
            yield Extent(piece, Along.TOKENS)


def _subsets(extents: list[Extent]) -> Iterator[tuple[Extent, ...]]:
    """A block's own lines are certain within an outline; a matching width may be chance."""
    certain = tuple(each for each in extents if each.along in (Along.LINES, Along.TREE))
    doubtful = [each for each in extents if each not in certain]
    sizes = range(len(doubtful), -1, -1)
    subsets = (certain + some for size in sizes for some in combinations(doubtful, size))
    return islice(subsets, _SUBSETS)


def _treatments(
    lines: Lines, outline: Outline, count: Count, extents: tuple[Extent, ...]
) -> Iterator[tuple[Pointers, slice]]:
    every = slice(None)
    pointed_at = any(
        pointing_columns(sample_of(lines, piece.lines), count.value)
        for piece in outline
        if piece.counter not in (None, count)
    )
    if extents:
        yield from ((way, every) for way in (Pointers.LEAVE, Pointers.CLAMP, Pointers.RANK))
    if pointed_at:
        # The ends of an edge come first, and the arguments of a query after its kind.
        for which in (slice(2), every, slice(1, None)):
            yield from ((way, which) for way in (Pointers.DROP_ONLY, Pointers.DROP))
        yield Pointers.RENUMBER, slice(2)
        yield Pointers.RENUMBER, slice(1, None)
    if extents or pointed_at:
        yield Pointers.RENUMBER, every
