from collections import deque
from itertools import product

from banrye.algo import Shots
from banrye.algo.checks import Grid
from banrye.algo.steps import OnStep
from banrye.problems.builtin.swea.p5656.layout import Game

Board = list[list[int]]
Points = dict[tuple[int, int], int]  # (column, height above the floor) -> power


def fire(board: Board, column: int, note: OnStep) -> None:
    """One shot, in place: the chain by a queue, then gravity."""
    height, width = len(board), len(board[0])
    top = next((row for row in range(height) if board[row][column]), None)
    note("shot")
    if top is None:
        return
    queue = deque([(top, column, board[top][column])])
    board[top][column] = 0
    while queue:
        note("wave")
        for _ in range(len(queue)):
            y, x, power = queue.popleft()
            for down, right in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                for reach in range(1, power):
                    row, other = y + down * reach, x + right * reach
                    if 0 <= row < height and 0 <= other < width and board[row][other]:
                        queue.append((row, other, board[row][other]))
                        board[row][other] = 0
    for x in range(width):
        floor = height - 1
        for row in reversed(range(height)):
            if board[row][x]:
                board[row][x], board[floor][x] = 0, board[row][x]
                floor -= 1
    note("fall")


def bricks_on(board: Board) -> int:
    return sum(len(row) - row.count(0) for row in board)


def copy_of(board: Grid, note: OnStep) -> Board:
    note("copy")
    return [list(row) for row in board]


def one_shot_a_brick(board: Board, note: OnStep) -> Shots:
    """With no more bricks than shots the answer is 0, whichever bricks are shot."""
    columns = []
    while bricks_on(board):
        columns.append(next(x for row in board for x, power in enumerate(row) if power))
        fire(board, columns[-1], note)
    return Shots(0, tuple(columns))


def replay_every_sequence(game: Game, note: OnStep) -> Shots:
    best = Shots(game.width * game.height + 1, ())
    for plan in product(range(game.width), repeat=game.shots):
        board = copy_of(game.board, note)
        columns: list[int] = []
        for column in plan:
            columns.append(column)
            fire(board, column, note)
        best = min(best, Shots(bricks_on(board), plan))
        note("count")
        if best.remaining == 0:
            break
    return best


def shoot_and_restore(game: Game, note: OnStep) -> Shots:
    board = copy_of(game.board, note)
    if bricks_on(board) <= game.shots:
        return one_shot_a_brick(board, note)
    best = Shots(bricks_on(board), ())
    columns: list[int] = []

    def search() -> None:
        nonlocal best
        if len(columns) == game.shots:
            best = min(best, Shots(bricks_on(board), tuple(columns)))
            note("count")
            return
        for column in range(game.width):
            before = copy_of(board, note)
            columns.append(column)
            fire(board, column, note)
            search()
            columns.pop()
            board[:] = before
            if best.remaining == 0:
                return

    search()
    return best


def grow_until_stable(game: Game, note: OnStep) -> Shots:
    """No grid and no queue: bricks are points, and a blast is the least set closed under reach."""

    def after(bricks: Points, column: int) -> Points:
        note("shot")
        hit = {max(point for point in bricks if point[0] == column)}
        while True:
            grown = {
                (x, y)
                for x, y in bricks
                for a, b in hit
                if (x == a or y == b) and abs(x - a) + abs(y - b) < bricks[a, b]
            }
            if grown == hit:
                break
            hit = grown
        left = [point for point in bricks if point not in hit]
        return {(x, sum(a == x and b < y for a, b in left)): bricks[x, y] for x, y in left}

    def best(bricks: Points, columns: tuple[int, ...]) -> Shots:
        if not bricks or len(columns) == game.shots:
            return Shots(len(bricks), columns)
        return min(best(after(bricks, x), (*columns, x)) for x in {x for x, _ in bricks})

    rows = enumerate(reversed(game.board))
    return best({(x, y): power for y, row in rows for x, power in enumerate(row) if power}, ())
