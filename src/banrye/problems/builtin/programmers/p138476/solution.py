from collections import Counter
from itertools import combinations
from typing import Any

from banrye.inputs.formats.dice import Dice


def solve(k: int, tangerine: list[int]) -> int:
    counts = sorted(Counter(tangerine).values())
    packed = kinds = 0
    while packed < k:
        packed += counts.pop()
        kinds += 1
    return kinds


def brute(k: int, tangerine: list[int]) -> int:
    """Tries every choice of k."""
    return min(len(set(box)) for box in combinations(tangerine, k))


def brute_fits(n: int) -> bool:
    return n <= 14


def shape_many_kinds(dice: Dice) -> dict[str, Any]:
    n = dice.size("N")
    return {"k": dice.between(n // 2 + 1, n), "tangerine": dice.picks(range(1, n // 2 + 2), n)}
