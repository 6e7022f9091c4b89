def solve(n: int) -> int:
    return int("".join(sorted(str(n), reverse=True)))


def brute(n: int) -> int:
    """Counts each digit, from 9 down."""
    return int("".join(digit * str(n).count(digit) for digit in "9876543210"))
