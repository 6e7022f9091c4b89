"""The shortest route across a large grid with several breaks, one whole level at a time.

A later arrival at a cell is worth following only if it has more breaks in hand. So one number a
cell, `needed`, stands for every visited layer: the least that a step into it must set out with.

With nights, a wall met at night is entered a level late. It can still be claimed at once, since
nobody enters a wall in between.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator

from banrye.algo.checks import Cell, Grid
from banrye.algo.flood import NUMPY_CELLS, UNREACHED, FlatGrid
from banrye.algo.walls import Route

WIDE_LEVEL = 160  # below this, the NumPy calls of a level cost more than the loop
_NEVER = 255  # more breaks than anyone has: what the border needs

Arrival = tuple[int, int]  # an index, and the breaks in hand there
Levels = Iterator[Iterable[Arrival]]


def route_with_breaks(grid: Grid, breaks: int, has_nights: bool) -> Route | None:
    """Enters at most `breaks` (under 254) walls. O(cells × breaks) time.

    With nights, every second action cannot enter a wall, and a wait repeats a cell of the route.
    """
    search = _Search(grid, breaks, has_nights)
    for _ in search.levels():
        if search.needed[search.goal]:
            return Route(grid, search.length, lambda: _trace(grid, breaks, has_nights))
    return None


class _Search:
    def __init__(self, grid: Grid, breaks: int, has_nights: bool) -> None:
        rows = [bytes(row) for row in grid]
        self.flat = flat = FlatGrid(rows)
        self.start, self.goal = flat.index(0, 0), flat.index(flat.height - 1, flat.width - 1)
        border = bytes([_NEVER]) * (flat.stride + 1)
        self.walls = border + border[:2].join(rows) + border
        self.needed = bytearray(self.walls)
        self.needed[self.start] = breaks + 1
        self.has_nights, self.length = has_nights, 1
        self.level: list[Arrival] = [(self.start, breaks)]
        self.late: list[Arrival] = []  # walls met last night, which join the next level

    def levels(self) -> Levels:
        """The arrivals at each `length` in turn."""
        yield self.level
        wide = WIDE_LEVEL if len(self.walls) >= NUMPY_CELLS else UNREACHED
        while self.level or self.late:
            yield from self._narrow_levels(wide)
            if len(self.level) >= wide:
                yield from self._wide_levels()

    def _narrow_levels(self, wide: int) -> Levels:
        needed, walls, stride = self.needed, self.walls, self.flat.stride
        level, late = self.level, self.late
        while late or 0 < len(level) < wide:
            following, late = late, []
            broken = late if self.has_nights and self.length % 2 == 0 else following
            for cell, in_hand in level:
                for neighbour in (cell + stride, cell + 1, cell - stride, cell - 1):
                    if in_hand >= needed[neighbour]:
                        needed[neighbour] = in_hand + 1
                        if walls[neighbour]:
                            broken.append((neighbour, in_hand - 1))
                        else:
                            following.append((neighbour, in_hand))
            level = following
            self.length += 1
            yield level
        self.level, self.late = level, late

    def _wide_levels(self) -> Levels:
        """Starts and stops only when no wall is late."""
        import numpy as np

        needed, walls = np.frombuffer(self.needed, np.uint8), np.frombuffer(self.walls, np.uint8)
        last_seen_at = np.empty(len(walls), np.intc)
        cells = np.unique([cell for cell, _ in self.level])
        in_hand, late = needed[cells] - walls[cells] - 1, cells[:0]
        while len(late) or len(cells) >= WIDE_LEVEL * 3 // 4:
            found, raised = [late], in_hand + 1
            for step in self.flat.steps:  # one direction at a time, so no two writes collide
                neighbours = cells + step
                better = (raised > needed[neighbours]).nonzero()[0]
                neighbours = neighbours[better]
                needed[neighbours] = raised[better]
                found.append(neighbours)
            cells, late = np.concatenate(found), late[:0]
            last_seen_at[cells] = places = np.arange(len(cells), dtype=np.intc)
            cells = cells[last_seen_at[cells] == places]
            if self.has_nights and self.length % 2 == 0:
                is_wall = walls[cells].view(np.bool_)
                cells, late = cells[~is_wall], cells[is_wall]
            in_hand = needed[cells] - walls[cells] - 1
            self.length += 1
            yield zip(cells.data, in_hand.data, strict=True)
        self.level = list(zip(cells.data, in_hand.data, strict=True))


def _trace(grid: Grid, breaks: int, has_nights: bool) -> list[Cell]:
    """Search again, this time noting when each state is reached, and walk back from the goal."""
    search = _Search(grid, breaks, has_nights)
    reached = [array("i", [UNREACHED]) * len(search.walls) for _ in range(breaks + 1)]
    for level in search.levels():
        for cell, in_hand in level:
            reached[in_hand][cell] = search.length
        if search.needed[search.goal]:
            break
    cell, in_hand = search.goal, search.needed[search.goal] - 1
    walk = [cell]
    while cell != search.start:
        length = reached[in_hand][cell]
        in_hand += search.walls[cell]
        cell = min([cell + step for step in search.flat.steps], key=reached[in_hand].__getitem__)
        walk += [cell] * (length - reached[in_hand][cell])
    return [search.flat.cell(cell) for cell in reversed(walk)]
