"""What the problems on a grid share."""

from collections.abc import Iterator

from banrye.algo.checks import Cell, Grid


def cells_with(grid: Grid, *values: int) -> list[Cell]:
    """The places that hold any of the values, in reading order."""
    return [
        (row, column)
        for row, line in enumerate(grid)
        for column, value in enumerate(line)
        if value in values
    ]


def beside(grid: Grid, cell: Cell) -> Iterator[Cell]:
    y, x = cell
    for row, column in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= row < len(grid) and 0 <= column < len(grid[0]):
            yield row, column
