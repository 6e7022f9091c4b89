from collections import deque

from banrye.inputs.formats.dice import Dice

Cell = tuple[int, int]


def cells_of(board: list[str], marks: str) -> list[Cell]:
    return [(y, x) for y, row in enumerate(board) for x, mark in enumerate(row) if mark in marks]


def fewest_moves(board: list[str]) -> dict[Cell, int]:
    floor = set(cells_of(board, ".RG"))
    moves = dict.fromkeys(cells_of(board, "R"), 0)
    queue = deque(moves)
    while queue:
        start = queue.popleft()
        for down, right in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            y, x = start
            while (y + down, x + right) in floor:
                y, x = y + down, x + right
            if (y, x) not in moves:
                moves[y, x] = moves[start] + 1
                queue.append((y, x))
    return moves


def solve(board: list[str]) -> int:
    [goal] = cells_of(board, "G")
    return fewest_moves(board).get(goal, -1)


def brute(board: list[str]) -> int:
    """Grows the set of stops, finding the walls by searching the text of a row or column."""

    def ends(line: str, at: int) -> Cell:
        return line.rfind("D", 0, at) + 1, (line + "D").find("D", at) - 1

    columns = ["".join(column) for column in zip(*board, strict=True)]
    stops = set(cells_of(board, "R"))
    for moves in range(len(board) * len(columns)):
        if any(board[y][x] == "G" for y, x in stops):
            return moves
        across = {(y, end) for y, x in stops for end in ends(board[y], x)}
        stops |= across | {(end, x) for y, x in stops for end in ends(columns[x], y)}
    return -1


def brute_fits(n: int, m: int) -> bool:
    return n * m <= 250


def shape_random(dice: Dice) -> dict[str, list[str]] | None:
    """The goal is mostly a place where the robot can stop, and often the farthest."""
    n, m, marks = dice.size("N"), dice.size("M"), "D" + "." * dice.between(3, 9)
    grid = [dice.picks(marks, m) for _ in range(n)]
    grid[dice.between(0, n - 1)][dice.between(0, m - 1)] = "R"
    board = ["".join(row) for row in grid]
    if not (stops := list(fewest_moves(board))[1:]):
        return None
    y, x = dice.pick([stops[-1], stops[-1], dice.pick(stops), dice.pick(cells_of(board, "."))])
    grid[y][x] = "G"
    return {"board": ["".join(row) for row in grid]}
