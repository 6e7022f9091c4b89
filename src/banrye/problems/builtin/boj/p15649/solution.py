from itertools import permutations


def solve(n: int, m: int) -> list[list[int]]:
    sequences = []

    def extend(chosen: list[int]) -> None:
        if len(chosen) == m:
            sequences.append(chosen)
            return
        for number in range(1, n + 1):
            if number not in chosen:
                extend([*chosen, number])

    extend([])
    return sequences


def brute(n: int, m: int) -> list[tuple[int, ...]]:
    """The different beginnings of the orders of all N."""
    return sorted({order[:m] for order in permutations(range(1, n + 1))})
