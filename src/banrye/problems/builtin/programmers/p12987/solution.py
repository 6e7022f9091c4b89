from itertools import permutations


def solve(a: list[int], b: list[int]) -> int:
    rivals, wins = sorted(a), 0
    for number in sorted(b):
        if number > rivals[wins]:  # the weakest who is still unbeaten
            wins += 1
    return wins


def brute(a: list[int], b: list[int]) -> int:
    """Tries every order of B."""
    return max(sum(x < y for x, y in zip(a, order, strict=True)) for order in permutations(b))


def brute_fits(n: int) -> bool:
    return n <= 6
