from banrye.inputs.formats.dice import Dice

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def solve(board: list[str]) -> str:
    stones = {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "o"}
    for row, column in stones:
        for down, right in DIRECTIONS:
            if all((row + down * step, column + right * step) in stones for step in range(5)):
                return "YES"
    return "NO"


def brute(n: int, board: list[str]) -> str:
    """In the board as one text, each line is a slice with a fixed step."""
    text = "#".join(board)
    lines = (text[start::step] for step in (1, n, n + 1, n + 2) for start in range(step))
    return "YES" if any("ooooo" in line for line in lines) else "NO"


def shape_one_line(dice: Dice) -> dict[str, list[str]]:
    """A line of four to six stones among strays. It may have a gap, or wrap round an edge."""
    n, density = dice.size("N"), dice.pick([0, 0.1, 0.3])
    cells = [[".o"[dice.chance(density)] for _ in range(n)] for _ in range(n)]
    down, right = dice.pick(DIRECTIONS)
    row, column = dice.picks([0, n - 5, n - 1, dice.between(0, n - 1)], 2)
    for step in range(dice.between(4, 6)):
        cells[(row + down * step) % n][(column + right * step) % n] = ".o"[dice.chance(0.95)]
    return {"board": list(map("".join, cells))}
