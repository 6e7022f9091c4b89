def solve(n: int, m: int) -> str:
    return "\n".join("*" * n for _ in range(m))


def brute(n: int, m: int) -> str:
    """A character at a time, with a line break in every (n + 1)-th place."""
    return "".join("*" if at % (n + 1) else "\n" for at in range(1, (n + 1) * m))
