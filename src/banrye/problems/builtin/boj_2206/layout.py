from collections.abc import Sequence
from typing import NamedTuple

from banrye.formats import Layout, Line
from banrye.formats.rules import open_corners
from banrye.problems.families.walled_map import HEIGHT, WALLS, WIDTH


class Maze(NamedTuple):
    height: int
    width: int
    walls: Sequence[Sequence[int]]


FORMAT: Layout[Maze] = Layout(Maze, Line(HEIGHT, WIDTH), WALLS, rules=[open_corners("walls")])
