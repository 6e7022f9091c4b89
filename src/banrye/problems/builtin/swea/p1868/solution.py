from banrye.inputs.formats.dice import Dice


def solve(board: list[str]) -> int:
    def around(row: int, column: int) -> list[tuple[int, int]]:
        return [(r, c) for r in (row - 1, row, row + 1) for c in (column - 1, column, column + 1)]

    cells = {(r, c): cell for r, row in enumerate(board) for c, cell in enumerate(row)}
    closed = {place for place in cells if cells[place] == "."}
    zeros = closed.difference(*(around(*place) for place in cells if cells[place] == "*"))
    clicks = 0
    # Zeros go first, since each opens cells that would otherwise cost a click.
    for start in zeros:
        if start in closed:
            clicks += 1
            stack = [start]
            while stack:
                opened = closed.intersection(around(*stack.pop()))
                closed -= opened
                stack += opened & zeros
    return clicks + len(closed)


def brute(n: int, board: list[str]) -> int:
    """Works out what each click would open, and counts the sets that no other one contains."""
    cells = [(r, c) for r in range(n) for c in range(n)]
    near = {(r, c): {(y, x) for y, x in cells if abs(r - y) < 2 > abs(c - x)} for r, c in cells}
    opens = {(r, c): {(r, c)} for r, c in cells if board[r][c] == "."}
    spreads = {cell for cell in opens if near[cell] <= opens.keys()}
    for opened in opens.values():
        while more := {each for cell in opened & spreads for each in near[cell]} - opened:
            opened |= more
    sets = set(map(frozenset, opens.values()))
    return sum(not any(each < other for other in sets) for each in sets)


def brute_fits(n: int) -> bool:
    return n <= 10


def shape_random(dice: Dice) -> dict[str, list[str]]:
    n = dice.size("N")
    cells = "*" + "." * dice.pick([0, 1, 3, 5, 5, 9, 9, 20] if n <= 25 else [3, 4, 5, 5])
    return {"board": ["".join(dice.picks(cells, n)) for _ in range(n)]}


def shape_lattice(dice: Dice) -> dict[str, list[str]]:
    """Walls of mines, with a separate opening in each room."""
    n, gap = dice.size("N"), dice.between(3, 7)
    return {"board": ["".join("*."[r % gap * (c % gap) > 0] for c in range(n)) for r in range(n)]}
