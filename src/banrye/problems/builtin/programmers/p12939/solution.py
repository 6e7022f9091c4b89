def solve(s: str) -> str:
    numbers = [int(word) for word in s.split()]
    return f"{min(numbers)} {max(numbers)}"


def brute(s: str) -> str:
    """Sorts the words by value, and keeps the two ends."""
    first, *_, last = sorted(s.split(), key=int)
    return first + " " + last
