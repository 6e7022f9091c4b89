def solve(a: int, b: int) -> int:
    count = abs(a - b) + 1
    return (a + b) * count // 2


def brute(a: int, b: int) -> int:
    """Adds them one by one."""
    return sum(range(min(a, b), max(a, b) + 1))


def brute_fits(a: int, b: int) -> bool:
    return abs(a - b) <= 200_000
