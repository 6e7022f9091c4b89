from collections import deque

from banrye.problems.families.grids import beside, cells_with


def solve(maps: list[list[int]]) -> int:
    steps = {(0, 0): 1}
    queue = deque(steps)
    while queue:
        cell = queue.popleft()
        for row, column in beside(maps, cell):
            if maps[row][column] == 1 and (row, column) not in steps:
                steps[row, column] = steps[cell] + 1
                queue.append((row, column))
    return steps.get((len(maps) - 1, len(maps[0]) - 1), -1)


def brute(maps: list[list[int]]) -> int:
    """Grows the set of cells within reach, a step at a time."""
    floor, reached = cells_with(maps, 1), {(0, 0)}
    for steps in range(1, len(floor) + 1):
        if (len(maps) - 1, len(maps[0]) - 1) in reached:
            return steps
        reached |= {
            (r, c) for r, c in floor if any(abs(r - y) + abs(c - x) == 1 for y, x in reached)
        }
    return -1


def brute_fits(n: int, m: int) -> bool:
    return n * m <= 100
