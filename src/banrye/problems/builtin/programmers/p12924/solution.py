def solve(n: int) -> int:
    ways, total, first = 0, 0, 1
    for last in range(1, n + 1):
        total += last
        while total > n:
            total -= first
            first += 1
        if total == n:
            ways += 1
    return ways


def brute(n: int) -> int:
    """There is one way for each odd divisor."""
    return sum(n % odd == 0 for odd in range(1, n + 1, 2))
