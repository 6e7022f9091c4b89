from itertools import compress


def solve(absolutes: list[int], signs: list[bool]) -> int:
    total = 0
    for absolute, is_positive in zip(absolutes, signs, strict=True):
        total += absolute if is_positive else -absolute
    return total


def brute(absolutes: list[int], signs: list[bool]) -> int:
    """Subtracts them all, and gives the positive ones back twice."""
    return 2 * sum(compress(absolutes, signs)) - sum(absolutes)
