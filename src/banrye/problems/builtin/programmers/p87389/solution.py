from math import isqrt


def solve(n: int) -> int:
    divisor = 2
    while n % divisor != 1:
        divisor += 1
    return divisor


def brute(n: int) -> int:
    """The least prime factor of n - 1."""
    return min((x for x in range(2, isqrt(n) + 1) if (n - 1) % x == 0), default=n - 1)
