from itertools import product


def solve(scores: list[int]) -> int:
    # The best totals for the latest stair: skipped, first of a run, or second of a run.
    skipped = first = second = 0
    for score in scores:
        skipped, first, second = max(first, second), skipped + score, first + score
    return max(first, second)


def brute(n: int, scores: list[int]) -> int:
    ways = ("".join(way) + "x" for way in product("x.", repeat=n - 1))
    return max(
        sum(score for score, mark in zip(scores, way, strict=True) if mark == "x")
        for way in ways
        if "xxx" not in way and ".." not in way
    )


def brute_fits(n: int) -> bool:
    return n <= 13
