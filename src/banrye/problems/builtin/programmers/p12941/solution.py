from itertools import permutations
from operator import mul


def solve(a: list[int], b: list[int]) -> int:
    pairs = zip(sorted(a), sorted(b, reverse=True), strict=True)
    return sum(from_a * from_b for from_a, from_b in pairs)


def brute(a: list[int], b: list[int]) -> int:
    """Tries every pairing."""
    return min(sum(map(mul, a, order)) for order in permutations(b))


def brute_fits(n: int) -> bool:
    return n <= 7
