from math import comb


def solve(n: int) -> int:
    ways = [1, 1]
    for width in range(2, n + 1):
        # The board ends with one standing domino, or with two lying ones.
        ways.append((ways[width - 1] + ways[width - 2]) % 10_007)
    return ways[n]


def brute(n: int) -> int:
    """Chooses which of the blocks in the row are pairs of lying dominoes."""
    return sum(comb(n - pairs, pairs) for pairs in range(n // 2 + 1)) % 10_007
