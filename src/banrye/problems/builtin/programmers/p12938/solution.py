from functools import cache
from math import prod


def solve(n: int, s: int) -> list[int]:
    if s < n:
        return [-1]
    # Moving two numbers closer together raises their product, so they differ by at most 1.
    share, left_over = divmod(s, n)
    return [share] * (n - left_over) + [share + 1] * left_over


def brute(n: int, s: int) -> list[int]:
    """Tries every first number, with the best of the rest."""

    @cache
    def best(count: int, total: int) -> list[int]:
        if count == 1:
            return [total]
        firsts = range(1, total - count + 2)
        return max(([x, *best(count - 1, total - x)] for x in firsts), key=prod, default=[-1])

    return sorted(best(n, s))


def brute_fits(n: int, s: int) -> bool:
    return n * s * s <= 100_000
