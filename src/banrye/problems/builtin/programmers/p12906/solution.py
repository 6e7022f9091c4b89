from itertools import groupby


def solve(arr: list[int]) -> list[int]:
    kept: list[int] = []
    for number in arr:
        if not kept or kept[-1] != number:
            kept.append(number)
    return kept


def brute(arr: list[int]) -> list[int]:
    """Cuts the list into its runs."""
    return [number for number, _ in groupby(arr)]
