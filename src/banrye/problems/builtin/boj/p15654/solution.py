from itertools import permutations


def solve(m: int, numbers: list[int]) -> list[list[int]]:
    ascending, sequences = sorted(numbers), []

    def extend(chosen: list[int]) -> None:
        if len(chosen) == m:
            sequences.append(chosen)
            return
        for number in ascending:
            if number not in chosen:
                extend([*chosen, number])

    extend([])
    return sequences


def brute(m: int, numbers: list[int]) -> list[tuple[int, ...]]:
    """The different beginnings of the orders of all N."""
    return sorted({order[:m] for order in permutations(numbers)})
