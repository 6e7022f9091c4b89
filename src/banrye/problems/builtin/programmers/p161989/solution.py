from itertools import combinations

from banrye.inputs.formats.dice import Dice


def solve(m: int, section: list[int]) -> int:
    strokes = painted_up_to = 0
    for panel in section:
        if panel > painted_up_to:
            # A stroke that would pass the wall's end can slide back, and covers no less.
            painted_up_to = panel + m - 1
            strokes += 1
    return strokes


def brute(n: int, m: int, section: list[int]) -> int:
    """Tries every set of places for the roller, the smallest sets first."""
    return next(
        count
        for count in range(1, n + 1)
        for starts in combinations(range(1, n - m + 2), count)
        if all(any(start <= panel < start + m for start in starts) for panel in section)
    )


def brute_fits(n: int) -> bool:
    return n <= 12


def shape_short_roller(dice: Dice) -> dict[str, object]:
    n = dice.size("n")
    section = [panel for panel in range(1, n + 1) if dice.chance(0.7)] or [n]
    return {"n": n, "m": dice.between(1, min(n, 4)), "section": section}
