def solve(s: str) -> str:
    return s[(len(s) - 1) // 2 : len(s) // 2 + 1]


def brute(s: str) -> str:
    """Peels off both ends."""
    while len(s) > 2:
        s = s[1:-1]
    return s
