from banrye.inputs.formats.dice import Dice


def solve(k: int, puzzle: list[list[int]]) -> int:
    places = 0
    for line in [*puzzle, *zip(*puzzle, strict=True)]:
        run = 0
        for cell in [*line, 0]:  # a black cell ends the last run
            if cell == 1:
                run += 1
            else:
                places += run == k
                run = 0
    return places


def brute(n: int, k: int, puzzle: list[list[int]]) -> int:
    """Lays the word at every cell, and looks at both its ends."""
    white = {(r, c) for r in range(n) for c in range(n) if puzzle[r][c]}
    return sum(
        all(((r + y * at, c + x * at) in white) == (0 <= at < k) for at in range(-1, k + 1))
        for r, c in white
        for y, x in ((0, 1), (1, 0))
    )


def shape_near_fits(dice: Dice) -> dict[str, int | list[list[int]]]:
    """Runs are about K long."""
    n = dice.size("N")
    k = dice.size("K", {"N": n})
    return {"K": k, "puzzle": [dice.picks([0] + [1] * k, n) for _ in range(n)]}
