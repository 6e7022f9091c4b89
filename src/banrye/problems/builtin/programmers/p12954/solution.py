def solve(x: int, n: int) -> list[int]:
    return [x * count for count in range(1, n + 1)]


def brute(x: int, n: int) -> list[int]:
    """Keeps adding."""
    numbers = [x]
    while len(numbers) < n:
        numbers.append(numbers[-1] + x)
    return numbers
