def solve(s: str) -> list[int]:
    last_seen: dict[str, int] = {}
    distances = []
    for at, letter in enumerate(s):
        distances.append(at - last_seen[letter] if letter in last_seen else -1)
        last_seen[letter] = at
    return distances


def brute(s: str) -> list[int]:
    """Searches backwards from each letter."""
    return [s[:at][::-1].find(letter) + 1 or -1 for at, letter in enumerate(s)]
