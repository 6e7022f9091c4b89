from functools import cache
from itertools import pairwise, permutations

Place = tuple[int, int]


def solve(places: list[Place]) -> int:
    office, home, *customers = places

    def distance(a: Place, b: Place) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    @cache
    def shortest(here: Place, waiting: frozenset[Place]) -> int:
        if not waiting:
            return distance(here, home)
        return min(distance(here, to) + shortest(to, waiting - {to}) for to in waiting)

    return shortest(office, frozenset(customers))


def brute(places: list[Place]) -> int:
    routes = ((places[0], *order, places[1]) for order in permutations(places[2:]))
    return min(sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in pairwise(each)) for each in routes)


def brute_fits(n: int) -> bool:
    return n <= 6
