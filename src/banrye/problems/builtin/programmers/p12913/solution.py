from itertools import pairwise, product


def solve(land: list[list[int]]) -> int:
    best = land[0]  # the best total that ends in each column
    for row in land[1:]:
        best = [score + max(best[:at] + best[at + 1 :]) for at, score in enumerate(row)]
    return max(best)


def brute(land: list[list[int]]) -> int:
    """Tries every way down."""
    return max(
        sum(row[column] for row, column in zip(land, way, strict=True))
        for way in product(range(4), repeat=len(land))
        if all(a != b for a, b in pairwise(way))
    )


def brute_fits(n: int) -> bool:
    return n <= 6
