def solve(arr: list[int]) -> list[int]:
    smallest = min(arr)
    return [number for number in arr if number != smallest] or [-1]


def brute(arr: list[int]) -> list[int]:
    """Keeps each number that is above some other."""
    return [-1] if len(arr) == 1 else [a for a in arr if any(b < a for b in arr)]
