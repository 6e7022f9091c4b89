from bisect import bisect_left
from math import isqrt

from banrye.inputs.formats.dice import Dice


def solve(n: int) -> int:
    root = isqrt(n)
    return (root + 1) ** 2 if root * root == n else -1


def brute(n: int) -> int:
    """Searches the squares by halving, and adds the gap to the next."""
    x = bisect_left(range(10**7), n, key=lambda x: x * x)
    return n + 2 * x + 1 if x * x == n else -1


def shape_near_a_square(dice: Dice) -> dict[str, int]:
    root = dice.between(2, dice.pick([30, 3000, 100_000, isqrt(dice.most("n"))]))
    return {"n": root * root + dice.pick([0, 0, 0, -1, 1])}
