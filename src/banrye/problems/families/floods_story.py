"""Drawing a grid over which something spreads."""

from collections.abc import Callable

from banrye.algo.checks import Cell as Place
from banrye.algo.checks import Grid
from banrye.scene import Cell, Panel, Role
from banrye.text import Text

Look = tuple[str, Role]

LONGEST_SIDE = 24


def side_limit_exceeded(grid: Grid) -> Text | None:
    if max(len(grid), len(grid[0])) <= LONGEST_SIDE:
        return None
    return Text("한 변 {side}칸", "{side} cells a side").fill(side=LONGEST_SIDE)


def named(place: Place) -> str:
    return f"({place[0] + 1}, {place[1] + 1})"


def grid_panel(title: Text, grid: Grid, look: Callable[[Place, int], Look]) -> Panel:
    """`look` gives a cell's text and role from its place and its value."""
    cells = [
        Cell(f"{row},{column}", *look((row, column), value), row, column)
        for row, line in enumerate(grid)
        for column, value in enumerate(line)
    ]
    return Panel("grid", title, cells, len(grid), len(grid[0]))
