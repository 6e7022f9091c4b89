def solve(n: int) -> str:
    return "수박" * (n // 2) + "수" * (n % 2)


def brute(n: int) -> str:
    """Each character by its position."""
    return "".join("박" if at % 2 else "수" for at in range(n))
