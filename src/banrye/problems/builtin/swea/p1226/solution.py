from banrye.inputs.formats import mazes
from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import beside, cells_with

Grid = list[list[int]]
WALL, START, GOAL = 1, 2, 3


def solve(maze: Grid) -> int:
    stack = cells_with(maze, START)
    seen = set(stack)
    while stack:
        for row, column in beside(maze, stack.pop()):
            if maze[row][column] == GOAL:
                return 1
            if maze[row][column] != WALL and (row, column) not in seen:
                seen.add((row, column))
                stack.append((row, column))
    return 0


def brute(maze: Grid) -> int:
    """Floods from the goal, with a bit for each cell and a spare one between rows."""
    floor, start, wet = (
        sum(1 << 17 * r + c for r, c in cells_with(maze, *kinds))
        for kinds in ((0, 2, 3), (2,), (3,))
    )
    for _ in range(256):
        wet |= (wet << 1 | wet >> 1 | wet << 17 | wet >> 17) & floor
    return int(wet & start > 0)


def is_framed(maze: Grid) -> bool:
    border = {*maze[0], *maze[-1], *(row[side] for row in maze for side in (0, -1))}
    return border == {WALL} and maze[1][1] == START


def repair_is_framed(maze: Grid) -> dict[str, Grid]:
    inside = [[0 if cell == START else cell for cell in row[1:-1]] for row in maze[1:-1]]
    inside[0][0] = START
    if not cells_with(inside, GOAL):
        inside[-1][-1] = GOAL
    return {"maze": [[WALL] * 16, *([WALL, *row, WALL] for row in inside), [WALL] * 16]}


def shape_random(dice: Dice) -> dict[str, Grid]:
    """Passages with a few cells blocked, or scattered walls."""
    make = dice.pick((mazes.labyrinth, mazes.labyrinth, mazes.snake, mazes.scattered(0.25, 0.45)))
    inside = make(dice, 14, 14)
    for cell in [WALL] * dice.between(0, 3) + [GOAL]:
        row, column = dice.pick(cells_with(inside, 0))
        inside[row][column] = cell
    return repair_is_framed([[], *([WALL, *row, WALL] for row in inside), []])
