"""Grids of 0 (open) and 1 (wall) with the structure that random cells almost never have."""

from collections.abc import Callable

from banrye.inputs.formats.dice import Dice

Walls = list[list[int]]


def scattered(least: float, most: float) -> Callable[[Dice, int, int], Walls]:
    """Random walls, at a density between the two given."""

    def make(dice: Dice, height: int, width: int) -> Walls:
        fraction = dice.fraction
        density = least + fraction() * (most - least)
        return [[1 if fraction() < density else 0 for _ in range(width)] for _ in range(height)]

    return make


def empty(dice: Dice, height: int, width: int) -> Walls:
    return [[0] * width for _ in range(height)]


def snake(dice: Dice, height: int, width: int, thickness: int = 1) -> Walls:
    """One corridor that sweeps right, then left, between walls of the given thickness."""
    walls = empty(dice, height, width)
    for row in range(height - 1):
        sweep, within = divmod(row, thickness + 1)
        if within:
            walls[row] = [1] * width
            walls[row][0 if sweep % 2 else -1] = 0
    return walls


def switchbacks(dice: Dice, height: int, width: int) -> Walls:
    """A snake that sweeps down, then up: the route must climb against the grain."""
    return transposed(snake(dice, width, height, dice.between(1, 2)))


def labyrinth(dice: Dice, height: int, width: int) -> Walls:
    """Winding passages with no loop, dug depth first."""
    walls = [[1] * width for _ in range(height)]
    walls[0][0] = 0
    trail = [(0, 0)]
    while trail:
        y, x = trail[-1]
        undug = [
            (row, column)
            for row, column in ((y + 2, x), (y, x + 2), (y - 2, x), (y, x - 2))
            if 0 <= row < height and 0 <= column < width and walls[row][column]
        ]
        if undug:
            row, column = dice.pick(undug)
            walls[row][column] = walls[(y + row) // 2][(x + column) // 2] = 0
            trail.append((row, column))
        else:
            trail.pop()
    walls[-1][max(width - 2, 0)] = 0  # an even side leaves the goal outside the lattice
    return walls


def fenced(
    make: Callable[[Dice, int, int], Walls], thickness: int
) -> Callable[[Dice, int, int], Walls]:
    """The same shape with the goal walled in, so that it takes `thickness` breaks to get there."""

    def with_fence(dice: Dice, height: int, width: int) -> Walls:
        walls = make(dice, height, width)
        for up in range(min(thickness + 1, height)):
            for left in range(min(thickness + 1 - up, width)):
                walls[-1 - up][-1 - left] = 1
        return walls

    return with_fence


def transposed(walls: Walls) -> Walls:
    return [list(column) for column in zip(*walls, strict=True)]


MAZES: dict[str, Callable[[Dice, int, int], Walls]] = {
    "open": empty,
    "corridor": snake,
    "switchbacks": switchbacks,
    "corridor-then-wall": fenced(snake, 1),
    "labyrinth": labyrinth,
    "labyrinth-then-wall": fenced(labyrinth, 1),
    "barely-connected": scattered(0.25, 0.45),
    "goal-sealed": fenced(scattered(0, 0.05), 2),
}
