from itertools import accumulate, combinations


def solve(elements: list[int]) -> int:
    sums: set[int] = set()
    for start in range(len(elements)):
        sums.update(accumulate(elements[start:] + elements[:start]))
    return len(sums)


def brute(elements: list[int]) -> int:
    """An arc is a plain slice, or what a slice leaves."""
    slices = {sum(elements[a:b]) for a, b in combinations(range(len(elements) + 1), 2)}
    return len((slices | {sum(elements) - each for each in slices}) - {0})


def brute_fits(elements: list[int]) -> bool:
    return len(elements) <= 100
