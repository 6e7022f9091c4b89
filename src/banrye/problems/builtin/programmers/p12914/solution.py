from math import comb

MODULUS = 1234567


def solve(n: int) -> int:
    ways = [1, 1]  # to go 0 cells, 1 cell, and so on
    for cells in range(2, n + 1):
        ways.append((ways[cells - 1] + ways[cells - 2]) % MODULUS)
    return ways[n]


def brute(n: int) -> int:
    """Chooses which of the jumps are long."""
    return sum(comb(n - long, long) for long in range(n // 2 + 1)) % 1234567
