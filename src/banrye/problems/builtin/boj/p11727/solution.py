def solve(n: int) -> int:
    ways = [1, 1]
    for width in range(2, n + 1):
        # The board ends with a standing domino, two lying ones, or a square.
        ways.append((ways[width - 1] + 2 * ways[width - 2]) % 10_007)
    return ways[n]


def brute(n: int) -> int:
    """The closed form: the whole number nearest to 2^(n+1) / 3."""
    return ((2 << n) + 1) // 3 % 10_007
