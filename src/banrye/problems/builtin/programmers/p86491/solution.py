from itertools import product

Cards = list[tuple[int, int]]


def solve(sizes: Cards) -> int:
    # Turn every card so that its long side lies the same way.
    long_side = max(max(card) for card in sizes)
    short_side = max(min(card) for card in sizes)
    return long_side * short_side


def brute(sizes: Cards) -> int:
    """Tries every card both ways round."""
    ways = product(*([(w, h), (h, w)] for w, h in sizes))
    return min(max(w for w, _ in way) * max(h for _, h in way) for way in ways)


def brute_fits(sizes: Cards) -> bool:
    return len(sizes) <= 10
