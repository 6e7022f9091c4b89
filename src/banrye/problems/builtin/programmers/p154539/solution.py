def solve(numbers: list[int]) -> list[int]:
    next_larger = [-1] * len(numbers)
    waiting: list[int] = []
    for at, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] < number:
            next_larger[waiting.pop()] = number
        waiting.append(at)
    return next_larger


def brute(numbers: list[int]) -> list[int]:
    """Looks to the right from each number."""
    return [
        next((later for later in numbers[at:] if later > number), -1)
        for at, number in enumerate(numbers)
    ]


def brute_fits(numbers: list[int]) -> bool:
    return len(numbers) <= 1000
