from banrye.base.text import Text
from banrye.problems.families.replaying import around, numbers
from banrye.problems.model import Witness
from banrye.problems.witness import Label

LABELS = {
    "cleaned": Label(Text("청소하는 순서(행, 열)", "cells in the order cleaned (row, column)"))
}


def replay(text: str, output: str, witness: Witness) -> bool:
    """This statement, and so its witness, counts rows and columns from 0."""
    _, (y, x, heading), *rows = numbers(text)
    down, right = [(-1, 0), (0, 1), (1, 0), (0, -1)][heading]
    cleaned = []
    while True:
        if rows[y][x] == 0:
            rows[y][x] = 2
            cleaned.append([y, x])
        if any(rows[r][c] == 0 for r, c in around(y, x)):
            down, right = -right, down
            if rows[y + down][x + right] == 0:
                y, x = y + down, x + right
        elif rows[y - down][x - right] == 1:
            return witness == {"cleaned": cleaned, "halt": [y, x]} and len(cleaned) == int(output)
        else:
            y, x = y - down, x - right
