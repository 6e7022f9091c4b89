from math import comb

MODULUS = 1_000_000_007


def solve(n: int) -> int:
    # A floor ends with one standing tile, or with two lying ones.
    narrower, ways = 1, 1
    for _ in range(n - 1):
        narrower, ways = ways, (narrower + ways) % MODULUS
    return ways


def brute(n: int) -> int:
    """For each number of lying pairs, chooses their places among the standing tiles."""
    return sum(comb(n - pairs, pairs) for pairs in range(n // 2 + 1)) % (10**9 + 7)


def brute_fits(n: int) -> bool:
    return n <= 1000
