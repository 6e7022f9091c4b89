from collections import Counter
from itertools import product

from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import beside

Picture = list[list[int]]


def solve(m: int, n: int, picture: Picture) -> list[int]:
    seen, sizes = set(), []
    for y, x in product(range(m), range(n)):
        if picture[y][x] == 0 or (y, x) in seen:
            continue
        seen.add((y, x))
        region = [(y, x)]
        for cell in region:  # it grows while we go through it
            for row, column in beside(picture, cell):
                if picture[row][column] == picture[y][x] and (row, column) not in seen:
                    seen.add((row, column))
                    region.append((row, column))
        sizes.append(len(region))
    return [len(sizes), max(sizes, default=0)]


def brute(m: int, n: int, picture: Picture) -> list[int]:
    """Gives each cell its own label, and merges the labels of like neighbours."""
    label = {(y, x): y * n + x for y in range(m) for x in range(n) if picture[y][x]}
    for y, x in list(label):
        for row, column in ((y + 1, x), (y, x + 1)):
            if (row, column) in label and picture[row][column] == picture[y][x]:
                old, new = label[row, column], label[y, x]
                label = {cell: new if each == old else each for cell, each in label.items()}
    sizes = Counter(label.values()).values()
    return [len(sizes), max([0, *sizes])]


def brute_fits(m: int, n: int) -> bool:
    return m * n <= 200


def shape_patches(dice: Dice) -> dict[str, Picture]:
    m, n = dice.size("m"), dice.size("n")
    main, other = dice.picks(range(1, dice.pick([5, 2**31])), 2)
    return {"picture": [dice.picks([0, other, main, main, main], n) for _ in range(m)]}
