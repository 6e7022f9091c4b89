"""Distance maps on a large grid: breadth-first search, one whole level at a time.

The grid is one flat array with a border of walls, so a cell is an index, its neighbours are
that index ± 1 and ± stride, and no step needs a bounds check.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence

from banrye.algo.checks import Cell

UNREACHED = 1 << 29  # three of these still add up within 32 bits
NUMPY_CELLS = 60_000  # below this, importing NumPy takes longer than the search
WIDE_LEVEL = 48  # below this, a NumPy call costs more than the loop that it replaces
LEVELS_PER_LOOK = 16  # how often the plain loop stops to see whether a faster way applies
LOOK_AHEAD = 1024  # the most cells of a straight corridor that one slice takes

_OPEN_IS_ONE = bytes([1, 0]) + bytes(254)


class FlatGrid:
    """Rows of 0 (open) and 1 (wall) as one array in which `open[index]` is 1 or 0."""

    def __init__(self, rows: Sequence[bytes]) -> None:
        self.height, self.width = len(rows), len(rows[0])
        self.stride = self.width + 2
        border = b"\1" * (self.stride + 1)
        self.open = (border + b"\1\1".join(rows) + border).translate(_OPEN_IS_ONE)
        self.steps = (self.stride, 1, -self.stride, -1)

    def index(self, row: int, column: int) -> int:
        return (row + 1) * self.stride + column + 1

    def cell(self, index: int) -> Cell:
        row, column = divmod(index, self.stride)
        return row - 1, column - 1


def flood(grid: FlatGrid, sources: Iterable[int], goal: int = 0) -> array[int]:
    """For each index, the cells on a shortest walk from a source (itself 1), or UNREACHED.

    May stop once `goal` is reached, leaving farther cells UNREACHED. O(cells).
    """
    unseen = bytearray(grid.open)
    distance = array("i", [UNREACHED]) * len(unseen)
    level, depth = list(sources), 1
    for cell in level:
        unseen[cell], distance[cell] = 0, depth
    while level and distance[goal] == UNREACHED:
        if len(level) >= WIDE_LEVEL and len(unseen) >= NUMPY_CELLS:
            level, depth = _wide_levels(grid, unseen, distance, level, depth)
        elif len(level) == 1:
            level, depth = _along_corridor(grid, unseen, distance, level[0], depth)
        level, depth = _narrow_levels(grid, unseen, distance, level, depth)
    return distance


def walk_back(grid: FlatGrid, distance: array[int], cell: int) -> list[int]:
    """A shortest walk from `cell` to a source of the map. `cell` itself may be a wall."""
    walk = [cell]
    while distance[cell] != 1:
        cell = min([cell + step for step in grid.steps], key=distance.__getitem__)
        walk.append(cell)
    return walk


def _narrow_levels(
    grid: FlatGrid, unseen: bytearray, distance: array[int], level: list[int], depth: int
) -> tuple[list[int], int]:
    steps = grid.steps
    for _ in range(LEVELS_PER_LOOK):
        depth += 1
        following = []
        for cell in level:
            for step in steps:
                if unseen[cell + step]:
                    neighbour = cell + step
                    unseen[neighbour] = 0
                    distance[neighbour] = depth
                    following.append(neighbour)
        level = following
    return level, depth


def _wide_levels(
    grid: FlatGrid, unseen: bytearray, distance: array[int], level: list[int], depth: int
) -> tuple[list[int], int]:
    import numpy as np

    is_unseen, distances = np.frombuffer(unseen, np.bool_), np.frombuffer(distance, np.intc)
    cells = np.array(level, np.intp)
    while len(cells) >= WIDE_LEVEL // 2:
        depth += 1
        found = []
        for step in grid.steps:  # one direction at a time, so no cell is found twice
            neighbours = cells + step
            neighbours = neighbours[is_unseen[neighbours]]
            is_unseen[neighbours] = False
            found.append(neighbours)
        cells = np.concatenate(found)
        distances[cells] = depth
    return cells.tolist(), depth


def _along_corridor(
    grid: FlatGrid, unseen: bytearray, distance: array[int], cell: int, depth: int
) -> tuple[list[int], int]:
    """From a lone cell with one way on, go straight to the next wall or side opening."""
    ways = [step for step in grid.steps if unseen[cell + step]]
    if len(ways) != 1:
        return [cell], depth
    step = ways[0]
    side = grid.stride if abs(step) == 1 else 1

    def ahead_of(start: int, count: int) -> bytearray:
        return unseen[start + step : max(start + (count + 1) * step, 0) : step]

    ahead = ahead_of(cell, LOOK_AHEAD)
    length = ahead.find(0) if 0 in ahead else len(ahead)
    for beside in (cell + side, cell - side):
        length = ahead_of(beside, length).find(1) + 1 or length
    span = slice(cell + step, cell + (length + 1) * step, step)
    unseen[span] = bytes(length)
    if length >= WIDE_LEVEL and len(unseen) >= NUMPY_CELLS:
        import numpy as np

        np.frombuffer(distance, np.intc)[span] = np.arange(depth + 1, depth + length + 1)
    else:
        distance[span] = array("i", range(depth + 1, depth + length + 1))
    return [cell + length * step], depth + length
