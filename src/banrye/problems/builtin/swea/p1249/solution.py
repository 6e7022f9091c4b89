from heapq import heappop, heappush

from banrye.inputs.formats import mazes
from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import beside


def solve(n: int, depths: list[list[int]]) -> int:
    # A cell costs the same from every side, so the first arrival is the cheapest.
    times = {(0, 0): 0}
    heap = [(0, (0, 0))]
    while heap:
        time, cell = heappop(heap)
        for row, column in beside(depths, cell):
            if (row, column) not in times:
                times[row, column] = time + depths[row][column]
                heappush(heap, (times[row, column], (row, column)))
    return times[n - 1, n - 1]


def brute(n: int, depths: list[list[int]]) -> int:
    """Improves every cell from its neighbours until nothing changes."""
    times = {(r, c): 9 * n * n if r or c else 0 for r in range(n) for c in range(n)}
    while better := {
        (r, c): time
        for r, c in times
        if (time := min(times[near] for near in beside(depths, (r, c))) + depths[r][c])
        < times[r, c]
    }:
        times |= better
    return times[n - 1, n - 1]


def brute_fits(n: int) -> bool:
    return n <= 15


def shape_winding(dice: Dice) -> dict[str, list[list[int]]]:
    """The cheap way also leads up and to the left."""
    n = dice.size("N")
    walls = dice.pick((mazes.snake, mazes.switchbacks, mazes.labyrinth))(dice, n, n)
    return {"depths": [[9 if wall else int(dice.chance(0.2)) for wall in row] for row in walls]}
