"""The map that all the wall-breaking problems are set on."""

from collections.abc import Iterator
from typing import Protocol

from banrye.algo.checks import Cell
from banrye.formats import Grid, Int
from banrye.text import Text

HEIGHT = Int("height", "N", 1, 1000)
WIDTH = Int("width", "M", 1, 1000)
WALLS = Grid("walls", HEIGHT, WIDTH, Int("wall", "A[r][c]", 0, 1), packed=True)

MOST_CELLS_DRAWN, LONGEST_SIDE_DRAWN = 900, 60


class Rectangle(Protocol):
    @property
    def height(self) -> int: ...

    @property
    def width(self) -> int: ...


def neighbours(maze: Rectangle, y: int, x: int) -> Iterator[Cell]:
    for row, column in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= row < maze.height and 0 <= column < maze.width:
            yield row, column


def drawing_limit_exceeded(maze: Rectangle) -> Text | None:
    cells, side = maze.height * maze.width, max(maze.height, maze.width)
    if cells <= MOST_CELLS_DRAWN and side <= LONGEST_SIDE_DRAWN:
        return None
    limit = Text("{cells}칸, 한 변 {side}칸", "{cells} cells, and {side} a side")
    return limit.fill(cells=MOST_CELLS_DRAWN, side=LONGEST_SIDE_DRAWN)
