from banrye.algo import breadth_first
from banrye.algo.checks import Cell
from banrye.algo.flood import FlatGrid
from banrye.algo.regions import regions_with_shores
from banrye.algo.steps import OnStep
from banrye.problems.builtin.boj.p16946.layout import OPEN, WALL, Counts, Map
from banrye.problems.families.grids import beside, cells_with


def add_to_shores(area: Map, note: OnStep) -> Counts:
    grid = FlatGrid([bytes(row) for row in area.walls])
    counts = [1 - is_open for is_open in grid.open]
    for size, shore in regions_with_shores(grid):
        for wall in shore:
            counts[wall] += size
    starts = (grid.index(row, 0) for row in range(area.height))
    return [counts[start : start + area.width] for start in starts]


def label_regions(area: Map, note: OnStep) -> Counts:
    # Each region is measured once, however many walls touch it.
    region_of: dict[Cell, int] = {}
    sizes: list[int] = []
    for start in cells_with(area.walls, OPEN):
        if start not in region_of:
            region = reachable(area, start)
            region_of.update(dict.fromkeys(region, len(sizes)))
            sizes.append(len(region))
            note("region")
    counts = [[0] * area.width for _ in range(area.height)]
    for row, column in cells_with(area.walls, WALL):
        around = [region_of[to] for to in beside(area.walls, (row, column)) if to in region_of]
        joined = sorted(set(around))
        counts[row][column] = 1 + sum(sizes[number] for number in joined)
        note("wall")
    return counts


def search_from_every_wall(area: Map, note: OnStep) -> Counts:
    counts = [[0] * area.width for _ in range(area.height)]
    for row, column in cells_with(area.walls, WALL):
        counts[row][column] = len(reachable(area, (row, column)))
        note("search")
    return counts


def reachable(area: Map, start: Cell) -> list[Cell]:
    """`start`, which may be a wall, and the open cells that a walk from it reaches."""

    def moves(cell: Cell) -> list[Cell]:
        return [(y, x) for y, x in beside(area.walls, cell) if area.walls[y][x] == OPEN]

    return [cell for cell, _ in breadth_first([start], moves)]
