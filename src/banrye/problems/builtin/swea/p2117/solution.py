from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import cells_with

Grid = list[list[int]]


def solve(m: int, city: Grid) -> int:
    houses, most = cells_with(city, 1), 0
    for row, column in cells_with(city, 0, 1):
        distances = sorted([abs(row - r) + abs(column - c) for r, c in houses])
        for served, distance in enumerate(distances, 1):
            k = distance + 1  # the smallest area that reaches this house
            if served > most and served * m >= k * k + (k - 1) * (k - 1):
                most = served
    return most


def brute(m: int, city: Grid) -> int:
    """Grows each diamond, and pays for its cells."""
    houses, served = set(cells_with(city, 1)), [0]
    for centre in cells_with(city, 0, 1):
        area = {centre}
        while len(area) <= m * len(houses):
            served += [len(area & houses)] * (m * len(area & houses) >= len(area))
            area |= {(r + y, c + x) for r, c in area for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    return max(served)


def brute_fits(n: int) -> bool:
    return n <= 9


def shape_any_density(dice: Dice) -> dict[str, Grid]:
    n, density = dice.size("N"), dice.fraction() ** 2
    return {"city": [[int(dice.chance(density)) for _ in range(n)] for _ in range(n)]}
