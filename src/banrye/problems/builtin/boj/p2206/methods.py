from collections import deque

from banrye.algo import Route, shortest_path
from banrye.algo.checks import Cell
from banrye.algo.steps import OnStep
from banrye.problems.builtin.boj.p2206.layout import Maze
from banrye.problems.families.grids import beside
from banrye.problems.families.walled_map import Node


def layered_bfs(maze: Maze, note: OnStep) -> Route | None:
    # Reaching a cell with the break in hand differs from reaching it with the break spent.
    intact = [[False] * maze.width for _ in range(maze.height)]
    broken = [[False] * maze.width for _ in range(maze.height)]
    intact[0][0] = broken[0][0] = True
    queue = deque([Node(0, 0, 1, 0, None)])
    while queue:
        node = queue.popleft()
        note("take")
        if node.cell == (maze.height - 1, maze.width - 1):
            return Route(maze.walls, node.distance, node.path)
        for row, column in beside(maze.walls, node.cell):
            is_wall = maze.walls[row][column] == 1
            if not node.broken and not is_wall and not intact[row][column]:
                intact[row][column] = True
                queue.append(Node(row, column, node.distance + 1, 0, node))
                note("walk")
            elif not node.broken and is_wall and not broken[row][column]:
                broken[row][column] = True
                queue.append(Node(row, column, node.distance + 1, 1, node))
                note("break")
            elif node.broken and not is_wall and not broken[row][column]:
                broken[row][column] = True
                queue.append(Node(row, column, node.distance + 1, 1, node))
                note("walk-after-break")
    return None


def try_every_wall(maze: Maze, note: OnStep) -> Route | None:
    cells = [(row, column) for row in range(maze.height) for column in range(maze.width)]
    open_cells = {(row, column) for row, column in cells if not maze.walls[row][column]}

    def path_with(opened: Cell) -> list[Cell] | None:
        def moves(cell: Cell) -> list[Cell]:
            return [to for to in beside(maze.walls, cell) if to in open_cells or to == opened]

        note("plain-search")
        return shortest_path((0, 0), moves, lambda cell: cell == cells[-1])

    choices = [(0, 0), *(cell for cell in cells if cell not in open_cells)]
    best = min(filter(None, map(path_with, choices)), key=len, default=[])
    return Route(maze.walls, len(best), lambda: best) if best else None
