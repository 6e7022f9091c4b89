from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from banrye.algo.checks import Cell as Place
from banrye.algo.steps import OnStep
from banrye.problems.builtin.boj.p15686.layout import HOME, SHOP, City


class Choice(NamedTuple):
    total: int
    shops: Sequence[Place]


def distance(home: Place, shop: Place) -> int:
    return abs(home[0] - shop[0]) + abs(home[1] - shop[1])


def by_tally_marks(city: City, note: OnStep) -> Choice:
    """A distance d is d one-bits, so AND takes every home's minimum and a bit count sums them."""
    homes, far = city.places_of(HOME), 2 * city.side
    tallies = {
        shop: sum((1 << distance(home, shop)) - 1 << far * n for n, home in enumerate(homes))
        for shop in city.places_of(SHOP)
    }
    choices = [
        Choice(reduce(and_, map(tallies.__getitem__, shops)).bit_count(), shops)
        for shops in combinations(tallies, city.kept)
    ]
    note("choice", len(choices))
    return min(choices)


def every_combination(city: City, note: OnStep) -> Choice:
    homes, far = city.places_of(HOME), 2 * city.side
    best = Choice(far * len(homes), ())
    for shops in combinations(city.places_of(SHOP), city.kept):
        nearest = [far] * len(homes)
        for number, home in enumerate(homes):
            for shop in shops:
                nearest[number] = min(nearest[number], distance(home, shop))
        best = min(best, Choice(sum(nearest), shops))
        note("choice")
    return best


def spread_from_shops(city: City, note: OnStep) -> Choice:
    """No distance formula, and fewer than M shops are tried too: each step costs who still waits."""

    def total(shops: Sequence[Place]) -> int:
        note("choice")
        waiting, reached, edge, cost = set(homes), set(shops), set(shops), 0
        while waiting:
            cost += len(waiting)
            around = (((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) for r, c in edge)
            edge = {(r, c) for four in around for r, c in four if r in inside and c in inside}
            edge -= reached
            reached |= edge
            waiting -= edge
        return cost

    homes, every, inside = city.places_of(HOME), city.places_of(SHOP), range(city.side)
    sets = (shops for count in range(city.kept) for shops in combinations(every, count + 1))
    return min(Choice(total(shops), shops) for shops in sets)
