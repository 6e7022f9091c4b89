from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.mazes import scattered
from banrye.problems.families.grids import beside, cells_with


def solve(land: list[list[int]]) -> int:
    oil_by_column = [0] * len(land[0])
    unseen = set(cells_with(land, 1))
    while unseen:
        deposit = [unseen.pop()]
        for cell in deposit:  # the list grows as it is read, like a queue
            for near in beside(land, cell):
                if near in unseen:
                    unseen.remove(near)
                    deposit.append(near)
        for column in {column for _, column in deposit}:
            oil_by_column[column] += len(deposit)
    return max(oil_by_column)


def brute(m: int, land: list[list[int]]) -> int:
    """Spreads out afresh from each column."""
    oil, most = set(cells_with(land, 1)), 0
    for column in range(m):
        drained = {(r, c) for r, c in oil if c == column}
        while more := {
            (r, c)
            for r, c in oil - drained
            if drained & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        }:
            drained |= more
        most = max(most, len(drained))
    return most


def brute_fits(n: int, m: int) -> bool:
    return n * m <= 170


def shape_random(dice: Dice) -> dict[str, list[list[int]]]:
    return {"land": scattered(0.3, 0.7)(dice, dice.size("N"), dice.size("M"))}


def shape_checkered(dice: Dice) -> dict[str, list[list[int]]]:
    """The most deposits."""
    n, m = dice.size("N"), dice.size("M")
    return {"land": [[(row + column) % 2 for column in range(m)] for row in range(n)]}
