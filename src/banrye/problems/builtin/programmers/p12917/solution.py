from string import ascii_lowercase, ascii_uppercase


def solve(s: str) -> str:
    return "".join(sorted(s, reverse=True))


def brute(s: str) -> str:
    """Counts each letter."""
    return "".join(letter * s.count(letter) for letter in ascii_uppercase + ascii_lowercase)[::-1]
