def solve(n: int, r: int, c: int) -> int:
    if n == 0:
        return 0
    half = 1 << (n - 1)
    quarters_before = 2 * (r // half) + c // half
    return quarters_before * half * half + solve(n - 1, r % half, c % half)


def brute(r: int, c: int) -> int:
    """The answer's bits are those of the row and the column, taking turns."""
    return 2 * int(f"{r:b}", 4) + int(f"{c:b}", 4)
