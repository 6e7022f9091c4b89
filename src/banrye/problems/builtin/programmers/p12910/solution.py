def solve(arr: list[int], divisor: int) -> list[int]:
    multiples = sorted(number for number in arr if number % divisor == 0)
    return multiples or [-1]


def brute(arr: list[int], divisor: int) -> list[int]:
    """Counts up through the multiples, and keeps those that are there."""
    given = set(arr)
    return [each for each in range(divisor, max(arr) + 1, divisor) if each in given] or [-1]


def brute_fits(arr: list[int]) -> bool:
    return max(arr) <= 1_000_000
