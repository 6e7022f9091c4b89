from itertools import combinations, pairwise, permutations
from typing import Any

from banrye.inputs.formats.dice import Dice

Results = list[tuple[int, int]]


def solve(n: int, results: Results) -> int:
    weaker = {player: set[int]() for player in range(1, n + 1)}
    for winner, loser in results:
        weaker[winner].add(loser)
    for middle in weaker:
        for player in weaker:
            if middle in weaker[player]:
                weaker[player] |= weaker[middle]
    # A rank is fixed when every other player is known to be weaker or stronger.
    ranked = 0
    for player in weaker:
        stronger = [other for other in weaker if player in weaker[other]]
        if len(weaker[player]) + len(stronger) == n - 1:
            ranked += 1
    return ranked


def brute(n: int, results: Results) -> int:
    """Lists every ranking that fits, and counts the places on which they all agree."""
    orders = permutations(range(1, n + 1))
    fitting = [each for each in orders if all(each.index(a) < each.index(b) for a, b in results)]
    return sum(len(set(place)) == 1 for place in zip(*fitting, strict=True))


def brute_fits(n: int) -> bool:
    return n <= 7


def shape_nearly_ranked(dice: Dice) -> dict[str, Any]:
    """Most neighbours in the true order have met, and some others."""
    order, density = dice.shuffled(range(1, dice.size("n") + 1)), dice.pick([0.1, 0.4, 0.8])
    results = {pair for pair in pairwise(order) if dice.chance(0.7)}
    results |= {pair for pair in combinations(order, 2) if dice.chance(density)}
    return {"n": len(order), "results": dice.shuffled(sorted(results)) or [(1, 2)]}
