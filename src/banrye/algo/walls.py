"""The shortest route across a grid when some walls may be broken."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence

from banrye.algo.bfs import shortest_path
from banrye.algo.checks import Cell, Grid, integer, rectangle
from banrye.algo.flood import NUMPY_CELLS, UNREACHED, FlatGrid, flood, walk_back
from banrye.algo.steps import OnStep, unwatched

_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Route:
    """What `shortest_route` found. `length` counts cells, both ends included."""

    def __init__(self, grid: Grid, length: int, trace: Callable[[], list[Cell]]) -> None:
        self.length = length
        self._grid = grid
        self._trace = trace  # a route can be half the grid, so it is traced only on request
        self._cells: list[Cell] = []

    @property
    def cells(self) -> list[Cell]:
        """Every (row, column) from the start to the goal."""
        self._cells = self._cells or self._trace()
        return self._cells

    @property
    def broken(self) -> list[Cell]:
        """The cells of the route that are walls."""
        return [(row, column) for row, column in self.cells if self._grid[row][column]]

    def __repr__(self) -> str:
        return f"Route(length={self.length}, broken={self.broken})"


def shortest_route(grid: Grid, breaks: int = 1) -> Route | None:
    """A shortest route from the top-left cell to the bottom-right one, or None.

    `grid` holds 0 (open) and 1 (wall), and both corners are open. The route moves between
    cells that share a side and enters at most `breaks` walls.
    O(cells × (breaks + 1)) time and memory.

    >>> shortest_route([[0, 1, 0], [1, 1, 0]])
    Route(length=4, broken=[(0, 1)])
    >>> shortest_route([[0, 1, 0], [1, 1, 0]], breaks=0) is None
    True
    """
    rectangle("grid", grid)
    breaks = integer("breaks", breaks, low=0)
    rows = [_row_of_bits(row) for row in grid]
    if rows[0][0] or rows[-1][-1]:
        raise ValueError("the top-left and bottom-right cells must be open")
    if breaks == 0:
        return _route_by_two_maps(rows, unwatched, may_break=False)
    return route_with_one_break(rows, unwatched) if breaks == 1 else _route_by_states(rows, breaks)


def route_with_one_break(grid: Grid, note: OnStep) -> Route | None:
    note("sweep")
    if not _has_route_without_detour(grid):
        return _route_by_two_maps(grid, note, may_break=True)

    def trace() -> list[Cell]:
        route = _route_by_two_maps(grid, unwatched, may_break=True)
        assert route is not None
        return route.cells

    return Route(grid, len(grid) + len(grid[0]) - 1, trace)


def _has_route_without_detour(grid: Grid) -> bool:
    """Whether steps down and right, and one break, are enough. A row is one integer's bits."""

    def run_right(starts: int, open_cells: int) -> int:
        starts &= open_cells
        return ((open_cells + starts) ^ open_cells | starts) & open_cells  # the carry does the walk

    intact, broken, whole_row = 1, 0, (1 << len(grid[0])) - 1
    for row in grid:
        walls = int(bytes(row).translate(_AS_DIGITS)[::-1], 2)
        above, intact = intact, run_right(intact, whole_row ^ walls)
        entered = walls & (above | intact << 1)
        broken = entered | run_right(broken | entered << 1, whole_row ^ walls)
    return (intact | broken) > whole_row >> 1


def _route_by_two_maps(grid: Grid, note: OnStep, *, may_break: bool) -> Route | None:
    """With one break, a route is a plain walk to some wall and a plain walk on from it.

    So one distance map from the start and one from the goal price every wall at once.
    """
    flat = FlatGrid([bytes(row) for row in grid])
    start, goal = flat.index(0, 0), flat.index(flat.height - 1, flat.width - 1)
    # Cells farther away than the other end cannot be on a better route, so each map stops there.
    from_start = flood(flat, [start], goal)
    note("distance-map")
    length = from_start[goal]
    if may_break and length > flat.height + flat.width - 1:
        from_goal = flood(flat, [goal], start)
        note("distance-map")
        through, wall = _best_crossing(flat, from_start, from_goal)
        if through < length:

            def both_halves() -> list[Cell]:
                walk = walk_back(flat, from_start, wall)[:0:-1] + walk_back(flat, from_goal, wall)
                return list(map(flat.cell, walk))

            return Route(grid, through, both_halves)
    if length == UNREACHED:
        return None
    return Route(grid, length, lambda: [*map(flat.cell, walk_back(flat, from_start, goal))][::-1])


def _best_crossing(
    flat: FlatGrid, from_start: array[int], from_goal: array[int]
) -> tuple[int, int]:
    """The least length of a route through one cell that may be a wall, and that cell.

    A border cell never wins: it has at most one neighbour inside the grid.
    """
    first, end = flat.stride, len(flat.open) - flat.stride
    if len(flat.open) < NUMPY_CELLS:
        beside_start, beside_goal = (
            map(min, *(distance[first + step : end + step] for step in flat.steps))
            for distance in (from_start, from_goal)
        )
        lengths = [near + 1 + far for near, far in zip(beside_start, beside_goal, strict=True)]
        return min(lengths), first + lengths.index(min(lengths))

    import numpy as np

    totals, nearest = np.ones(end - first, np.intc), np.empty(end - first, np.intc)
    for distance in (from_start, from_goal):
        nearest.fill(UNREACHED)
        for step in flat.steps:  # in place, since new arrays cost more than the arithmetic
            beside = np.frombuffer(distance, np.intc)[first + step : end + step]
            np.minimum(nearest, beside, out=nearest)
        totals += nearest
    return int(totals.min()), first + int(totals.argmin())


def _route_by_states(rows: list[bytes], breaks: int) -> Route | None:
    """Search over (row, column, walls broken so far)."""
    height, width = len(rows), len(rows[0])
    fewest_broken = [[breaks + 1] * width for _ in rows]

    def moves(state: tuple[int, int, int]) -> Iterator[tuple[int, int, int]]:
        y, x, broken = state
        for row, column in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= row < height and 0 <= column < width:
                now_broken = broken + rows[row][column]
                # A later arrival is worth following only if it has more breaks in hand.
                if now_broken < fewest_broken[row][column]:
                    fewest_broken[row][column] = now_broken
                    yield row, column, now_broken

    path = shortest_path((0, 0, 0), moves, lambda state: state[:2] == (height - 1, width - 1))
    if path is None:
        return None
    return Route(rows, len(path), lambda: [state[:2] for state in path])


def _row_of_bits(row: Sequence[int]) -> bytes:
    if not all(value in (0, 1) for value in set(row)):
        raise ValueError("grid must hold only the numbers 0 and 1")
    return bytes(map(int, row))
