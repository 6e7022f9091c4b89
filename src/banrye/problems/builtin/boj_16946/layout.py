from collections.abc import Sequence
from typing import NamedTuple

from banrye.formats import Layout, Line
from banrye.problems.families.walled_map import HEIGHT, WALLS, WIDTH

OPEN, WALL = 0, 1
Counts = list[list[int]]  # for each wall, the cells within reach once it is gone; elsewhere 0


class Map(NamedTuple):
    height: int
    width: int
    walls: Sequence[Sequence[int]]


FORMAT: Layout[Map] = Layout(Map, Line(HEIGHT, WIDTH), WALLS)
