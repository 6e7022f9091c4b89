import re


def solve(n: int) -> list[str]:
    words = []
    for number in range(1, n + 1):
        claps = sum(digit in "369" for digit in str(number))
        words.append("-" * claps if claps else str(number))
    return words


def brute(n: int) -> list[str]:
    """Edits the whole line as text."""
    line = re.sub("[369]", "-", " ".join(map(str, range(1, n + 1))))
    return re.sub(r"\d*-\d*", "-", line).split()
