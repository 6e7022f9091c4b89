from collections.abc import Sequence
from typing import NamedTuple

from banrye.formats import Grid, Int, Layout, Line

OPEN, WALL = 0, 1
Counts = list[list[int]]  # for each wall, the cells within reach once it is gone; elsewhere 0


class Map(NamedTuple):
    height: int
    width: int
    walls: Sequence[Sequence[int]]


HEIGHT = Int("height", "N", 1, 1000)
WIDTH = Int("width", "M", 1, 1000)
FORMAT: Layout[Map] = Layout(
    Map,
    Line(HEIGHT, WIDTH),
    Grid("walls", HEIGHT, WIDTH, Int("wall", "A[r][c]", OPEN, WALL), packed=True),
)
