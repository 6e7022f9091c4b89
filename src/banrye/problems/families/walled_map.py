"""The map that all the wall-breaking problems are set on, and a step of a search over it."""

from __future__ import annotations

from typing import NamedTuple

from banrye.algo.checks import Cell
from banrye.formats import Grid, Int

HEIGHT = Int("height", "N", 1, 1000)
WIDTH = Int("width", "M", 1, 1000)
WALLS = Grid("walls", HEIGHT, WIDTH, Int("wall", "A[r][c]", 0, 1), packed=True)


class Node(NamedTuple):
    """`broken` counts the walls that the route to here has broken."""

    row: int
    column: int
    distance: int
    broken: int
    parent: Node | None

    @property
    def cell(self) -> Cell:
        return self.row, self.column

    def path(self) -> list[Cell]:
        cells = []
        node: Node | None = self
        while node:
            cells.append(node.cell)
            node = node.parent
        return cells[::-1]
