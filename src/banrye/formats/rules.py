"""Rules that several problems state."""

from typing import Any

from banrye.formats.parts import Breach, Rule
from banrye.text import Text, plain


def open_corners(name: str) -> Rule[Any]:
    """The first and the last cell of the grid `name` are 0."""

    def find_breach(case: Any) -> Breach | None:
        grid = getattr(case, name)
        if grid[0][0]:
            return Breach(name, 0, Text("시작 칸의 0", "0 in the start cell"), plain("1"))
        if grid[-1][-1]:
            last = len(grid) * len(grid[0]) - 1
            return Breach(name, last, Text("도착 칸의 0", "0 in the goal cell"), plain("1"))
        return None

    def repair(case: Any) -> Any:
        grid = list(getattr(case, name))
        grid[0] = [0, *grid[0][1:]]
        grid[-1] = [*grid[-1][:-1], 0]
        return case._replace(**{name: grid})

    text = Text("시작 칸과 도착 칸은 0입니다.", "The start and the goal are 0.")
    return Rule(text, find_breach, repair)
