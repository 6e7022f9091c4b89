def solve(cards: list[str]) -> list[str]:
    half = (len(cards) + 1) // 2
    shuffled = list(cards)
    shuffled[::2] = cards[:half]
    shuffled[1::2] = cards[half:]
    return shuffled


def brute(n: int, cards: list[str]) -> list[str]:
    """The shuffle doubles each card's place, modulo an odd number."""
    odd = n - 1 + n % 2
    return [cards[at] for at in sorted(range(n), key=lambda at: 2 * at % odd if at < odd else at)]
