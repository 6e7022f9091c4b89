from bisect import bisect_left, bisect_right

Routes = list[tuple[int, int]]


def solve(routes: Routes, stops: list[int]) -> list[int]:
    return [sum(first <= stop <= last for first, last in routes) for stop in stops]


def brute(routes: Routes, stops: list[int]) -> list[int]:
    """Those that have begun, less those that have ended."""
    firsts, lasts = (sorted(ends) for ends in zip(*routes, strict=True))
    return [bisect_right(firsts, stop) - bisect_left(lasts, stop) for stop in stops]
