"""Headings on a grid, numbered clockwise from north, for problems in which something walks."""

from banrye.algo.checks import Cell
from banrye.base.text import Text

NORTH, EAST, SOUTH, WEST = range(4)
LEFT, RIGHT, ABOUT = -1, 1, 2
ARROWS = "^>v<"
NAMES = (Text("북쪽", "north"), Text("동쪽", "east"), Text("남쪽", "south"), Text("서쪽", "west"))
_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def turned(heading: int, quarters: int) -> int:
    return (heading + quarters) % 4


def ahead(cell: Cell, heading: int) -> Cell:
    down, right = _STEPS[heading]
    return cell[0] + down, cell[1] + right
