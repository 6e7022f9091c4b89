from itertools import combinations


def solve(numbers: list[int]) -> list[int]:
    return sorted({first + second for first, second in combinations(numbers, 2)})


def brute(numbers: list[int]) -> list[int]:
    """Asks of each possible total whether some number has a partner."""
    return [
        total
        for total in range(201)
        if any(total - number in numbers[:at] for at, number in enumerate(numbers))
    ]
