def solve(n: int) -> int:
    for large_bags in range(n // 5, -1, -1):
        rest = n - 5 * large_bags
        if rest % 3 == 0:
            return large_bags + rest // 3
    return -1


def brute(n: int) -> int:
    """So many bags weigh from 3 to 5 kg each, in steps of 2 kg."""
    fitting = (bags for bags in range(n) if n in range(3 * bags, 5 * bags + 1, 2))
    return next(fitting, -1)
