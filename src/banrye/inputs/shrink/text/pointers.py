"""What becomes of values that point at items, when some of those items are deleted."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from banrye.inputs.shrink.text.size import Lines, integer

Columns = tuple[int, ...]


class Renumbering(NamedTuple):
    total: int
    kept: Sequence[int]  # rising, counted from 0
    base: int  # what the text calls the first item

    def item(self, token: bytes) -> int | None:
        value = integer(token)
        inside = value is not None and 0 <= value - self.base < self.total
        return value - self.base if value is not None and inside else None

    def is_deleted(self, token: bytes) -> bool:
        item = self.item(token)
        return item is not None and self.kept[self._nearest(item)] != item

    def renumbered(self, token: bytes) -> bytes:
        """A pointer at a deleted item moves to the kept one before it."""
        item = self.item(token)
        return token if item is None else b"%d" % (self._nearest(item) + self.base)

    def clamped(self, token: bytes) -> bytes:
        item = self.item(token)
        return token if item is None else b"%d" % (min(item, len(self.kept) - 1) + self.base)

    def _nearest(self, item: int) -> int:
        return max(bisect_right(self.kept, item) - 1, 0)


def pointing_columns(sample: Lines, total: int) -> Columns:
    """The columns whose every value could be an index into `total` items."""
    fits: dict[int, bool] = {}
    for line in sample:
        for column, token in enumerate(line.split(b" ", 8)[:8]):
            value = integer(token)
            fits[column] = fits.get(column, True) and value is not None and 0 <= value <= total
    return tuple(column for column, fit in fits.items() if fit)


def ranked(tokens: list[bytes], floor: int) -> list[bytes]:
    """The least integers in the same order, so a part of a permutation is a permutation."""
    values = {token: value for token in set(tokens) if (value := integer(token)) is not None}
    rising = sorted(values, key=values.__getitem__)
    ranks = {token: b"%d" % rank for rank, token in enumerate(rising, floor)}
    return [ranks.get(token, token) for token in tokens]


class Tree:
    """Lines that begin with the two ends of an edge."""

    def __init__(self, edges: Lines) -> None:
        self._edges = edges

    @cached_property
    def _touching(self) -> dict[bytes, list[int]]:
        touching = defaultdict(list)
        for at, edge in enumerate(self._edges):
            for end in edge.split()[:2]:
                touching[end].append(at)
        return touching

    def contracted(self, numbering: Renumbering) -> Lines:
        """Each deleted vertex merges into its parent, so that what is left is still a tree."""
        names = {
            b"%d" % (item + numbering.base): b"%d" % place
            for place, item in enumerate(numbering.kept, numbering.base)
        }
        # Edges are often listed as the tree grew, and then the first ones need no search.
        first = [edge.split() for edge in self._edges[: len(names) - 1]]
        if all(end in names for edge in first for end in edge[:2]):
            return [b" ".join([names[end] for end in edge[:2]] + edge[2:]) for edge in first]
        root = next(iter(names))
        merged_into, reached = {root: names[root]}, [root]
        kept: dict[int, bytes] = {}
        for parent in reached:
            if len(kept) == len(names) - 1:
                break
            for at in self._touching.get(parent, ()):
                tokens = self._edges[at].split()
                ends, rest = tokens[:2], tokens[2:]
                for child in set(ends) - {parent}:
                    if child not in merged_into:
                        merged_into[child] = names.get(child, merged_into[parent])
                        reached.append(child)
                        if child in names:
                            kept[at] = b" ".join([merged_into[end] for end in ends] + rest)
        return [kept[at] for at in sorted(kept)]
