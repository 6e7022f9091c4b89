from collections.abc import Sequence
from typing import NamedTuple

OPEN, WALL = 0, 1
Counts = list[list[int]]  # for each wall, the cells within reach once it is gone; elsewhere 0


class Map(NamedTuple):
    height: int
    width: int
    walls: Sequence[Sequence[int]]
