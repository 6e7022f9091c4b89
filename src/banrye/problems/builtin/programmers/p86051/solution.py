def solve(numbers: list[int]) -> int:
    return sum(digit for digit in range(10) if digit not in numbers)


def brute(numbers: list[int]) -> int:
    """Takes those that are there from the sum of all ten."""
    return 45 - sum(numbers)
