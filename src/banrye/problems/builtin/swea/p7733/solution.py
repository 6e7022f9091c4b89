from collections import defaultdict

from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import beside, cells_with

Cell = tuple[int, int]


def solve(cheese: list[list[int]]) -> int:
    eaten_on = defaultdict(list)
    for row, line in enumerate(cheese):
        for column, day in enumerate(line):
            eaten_on[day].append((row, column))
    parent: dict[Cell, Cell] = {}

    def root(cell: Cell) -> Cell:
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]
            cell = parent[cell]
        return cell

    # With time run backwards, cells only appear and pieces only join.
    pieces, counts = 0, []
    for day in sorted(eaten_on, reverse=True):
        for cell in eaten_on[day]:
            parent[cell] = cell
            pieces += 1
            for other in beside(cheese, cell):
                if other in parent and root(other) != cell:
                    parent[root(other)] = cell
                    pieces -= 1
        counts.append(pieces)
    return max(counts)


def brute(cheese: list[list[int]]) -> int:
    """Floods what is left on each day."""
    most = 0
    for least in {day for row in cheese for day in row}:
        left, pieces = set(cells_with(cheese, *range(least, 101))), 0
        while left:
            pieces += 1
            piece = {left.pop()}
            while piece := {other for cell in piece for other in beside(cheese, cell)} & left:
                left -= piece
        most = max(most, pieces)
    return most


def brute_fits(n: int) -> bool:
    return n <= 15


def shape_chequered(dice: Dice) -> dict[str, list[list[int]]]:
    """It falls into the most pieces on a single day."""
    n, day = dice.size("N"), dice.pick([1, 50, 99])
    return {"cheese": [[day + (r + c) % 2 for c in range(n)] for r in range(n)]}
