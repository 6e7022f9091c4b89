from itertools import accumulate, product


def solve(triangle: list[list[int]]) -> int:
    best_below = triangle[-1]
    for row in reversed(triangle[:-1]):
        best_below = [
            number + max(best_below[at], best_below[at + 1]) for at, number in enumerate(row)
        ]
    return best_below[0]


def brute(triangle: list[list[int]]) -> int:
    """Walks every path."""
    return max(
        sum(row[at] for row, at in zip(triangle, accumulate(turns, initial=0), strict=True))
        for turns in product((0, 1), repeat=len(triangle) - 1)
    )


def brute_fits(n: int) -> bool:
    return n <= 11
