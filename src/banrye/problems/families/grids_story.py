"""What the stories of problems on a grid share."""

from collections.abc import Callable, Iterable
from itertools import islice

from banrye.algo.checks import Cell as Place
from banrye.algo.checks import Grid
from banrye.base.scene import Cell, Panel, Role
from banrye.base.text import Text

Look = tuple[str, Role]
QUEUE_SHOWN = 8


def side_limit_exceeded(grid: Grid, longest: int = 24) -> Text | None:
    if max(len(grid), len(grid[0])) <= longest:
        return None
    return Text("한 변 {side}칸", "{side} cells a side").fill(side=longest)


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


def queue_panel(title: Text, names: Iterable[str]) -> Panel:
    """The front of a queue, then "…" if there is more. A name is a cell's id, so is drawn once."""
    front = list(islice(names, QUEUE_SHOWN + 1))
    cells = [Cell(name, name, "frontier") for name in dict.fromkeys(front[:QUEUE_SHOWN])]
    return Panel("sequence", title, cells + [Cell("more", "…")] * (len(front) > QUEUE_SHOWN))
