def solve(num: int) -> str:
    return "Even" if num % 2 == 0 else "Odd"


def brute(num: int) -> str:
    """Looks at the last digit."""
    return "Odd" if str(num)[-1] in "13579" else "Even"
