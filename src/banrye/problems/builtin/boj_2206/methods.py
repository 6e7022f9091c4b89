from __future__ import annotations

from collections import deque
from typing import NamedTuple

from banrye.algo import Route, shortest_path
from banrye.algo.checks import Cell
from banrye.algo.steps import Note
from banrye.problems.builtin.boj_2206.layout import Maze
from banrye.problems.families.walled_map import neighbours


class Node(NamedTuple):
    row: int
    column: int
    distance: int
    broke_wall: bool
    parent: Node | None

    def path(self) -> list[Cell]:
        cells, node = [self[:2]], self
        while node.parent:
            node = node.parent
            cells.append(node[:2])
        return cells[::-1]


def layered_bfs(maze: Maze, note: Note) -> Route | None:
    # Reaching a cell with the break in hand differs from reaching it with the break spent.
    intact = [[False] * maze.width for _ in range(maze.height)]
    broken = [[False] * maze.width for _ in range(maze.height)]
    intact[0][0] = broken[0][0] = True
    queue = deque([Node(0, 0, 1, False, None)])
    while queue:
        node = queue.popleft()
        note("take")
        if (node.row, node.column) == (maze.height - 1, maze.width - 1):
            return Route(maze.walls, node.distance, node.path)
        for row, column in neighbours(maze, node.row, node.column):
            is_wall = maze.walls[row][column] == 1
            if not node.broke_wall and not is_wall and not intact[row][column]:
                intact[row][column] = True
                queue.append(Node(row, column, node.distance + 1, False, node))
                note("walk")
            elif not node.broke_wall and is_wall and not broken[row][column]:
                broken[row][column] = True
                queue.append(Node(row, column, node.distance + 1, True, node))
                note("break")
            elif node.broke_wall and not is_wall and not broken[row][column]:
                broken[row][column] = True
                queue.append(Node(row, column, node.distance + 1, True, node))
                note("walk-after-break")
    return None


def try_every_wall(maze: Maze, note: Note) -> Route | None:
    cells = [(row, column) for row in range(maze.height) for column in range(maze.width)]
    open_cells = {(row, column) for row, column in cells if not maze.walls[row][column]}

    def path_with(opened: Cell) -> list[Cell] | None:
        def moves(cell: Cell) -> list[Cell]:
            return [to for to in neighbours(maze, *cell) if to in open_cells or to == opened]

        note("plain-search")
        return shortest_path((0, 0), moves, lambda cell: cell == cells[-1])

    choices = [(0, 0), *(cell for cell in cells if cell not in open_cells)]
    best = min(filter(None, map(path_with, choices)), key=len, default=[])
    return Route(maze.walls, len(best), lambda: best) if best else None
