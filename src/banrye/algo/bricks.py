"""One shot at a board of bricks: the chain of blasts, then gravity.

A board is rows of powers, top row first, with 0 for an empty cell. A brick of power p sets off
every brick within p - 1 cells in its row and column; nothing in between stops the blast.
"""

from banrye.algo.checks import Cell, Grid, integer, rectangle


def blast(board: Grid, column: int) -> list[list[Cell]]:
    """The bricks that a shot into `column` destroys, wave by wave; none if the column is empty.

    O(cells + destroyed bricks × power).

    >>> blast([[2, 0], [3, 1]], 0)
    [[(0, 0)], [(1, 0)], [(1, 1)]]
    """
    height, width = checked_board(board)
    column = integer("column", column, 0, width - 1)
    wave = [(row, column) for row in range(height) if board[row][column]][:1]
    destroyed = set(wave)
    waves = []
    while wave:
        waves.append(wave)
        wave = []
        for y, x in waves[-1]:
            power = int(board[y][x])
            down = [(row, x) for row in range(max(y - power + 1, 0), min(y + power, height))]
            across = [(y, other) for other in range(max(x - power + 1, 0), min(x + power, width))]
            for cell in down + across:
                if board[cell[0]][cell[1]] and cell not in destroyed:
                    destroyed.add(cell)
                    wave.append(cell)
    return waves


def settle(board: Grid) -> list[list[int]]:
    """A new board on which every brick has dropped straight down. O(cells).

    >>> settle([[4, 0], [0, 1]])
    [[0, 0], [4, 1]]
    """
    checked_board(board)
    # The sort is stable: gaps rise, and bricks keep their order.
    columns = [sorted(column, key=bool) for column in zip(*board, strict=True)]
    return [list(row) for row in zip(*columns, strict=True)]


def shoot(board: Grid, column: int) -> list[list[int]]:
    """A new board after a shot into `column`: `blast`, then `settle`.

    A shot into an empty column changes nothing, so floating bricks then stay where they are.

    >>> shoot([[2, 1], [1, 1]], 0)
    [[0, 0], [0, 1]]
    """
    waves = blast(board, column)
    after = [list(row) for row in board]
    for wave in waves:
        for y, x in wave:
            after[y][x] = 0
    return settle(after) if waves else after


def checked_board(board: Grid) -> tuple[int, int]:
    """The height and width of a rectangle of integers, none negative."""
    size = rectangle("board", board)
    for row in board:
        for power in row:
            integer("a brick's power", power, low=0)
    return size
