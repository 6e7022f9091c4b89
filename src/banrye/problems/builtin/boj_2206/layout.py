from collections.abc import Sequence
from typing import NamedTuple

from banrye.formats import Grid, Int, Layout, Line
from banrye.formats.rules import open_corners


class Maze(NamedTuple):
    height: int
    width: int
    walls: Sequence[Sequence[int]]


HEIGHT = Int("height", "N", 1, 1000)
WIDTH = Int("width", "M", 1, 1000)
FORMAT: Layout[Maze] = Layout(
    Maze,
    Line(HEIGHT, WIDTH),
    Grid("walls", HEIGHT, WIDTH, Int("wall", "A[r][c]", 0, 1), packed=True),
    rules=[open_corners("walls")],
)
