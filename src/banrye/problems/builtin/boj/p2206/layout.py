from collections.abc import Sequence
from typing import NamedTuple


class Maze(NamedTuple):
    height: int
    width: int
    walls: Sequence[Sequence[int]]
