from itertools import combinations


def solve(n: int, m: int) -> list[list[int]]:
    sequences = []

    def extend(chosen: list[int], least: int) -> None:
        if len(chosen) == m:
            sequences.append(chosen)
            return
        for number in range(least, n + 1):
            extend([*chosen, number], number)

    extend([], 1)
    return sequences


def brute(n: int, m: int) -> list[list[int]]:
    """Adding its place to each number would make the sequence strictly increasing."""
    increasing = combinations(range(1, n + m), m)
    return [[number - at for at, number in enumerate(each)] for each in increasing]
