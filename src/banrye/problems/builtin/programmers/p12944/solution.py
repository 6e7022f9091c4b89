from fractions import Fraction


def solve(arr: list[int]) -> float:
    return sum(arr) / len(arr)


def brute(arr: list[int]) -> float:
    """Moves an exact running mean towards each number."""
    mean = Fraction()
    for count, number in enumerate(arr, 1):
        mean += (number - mean) / count
    return float(mean)
