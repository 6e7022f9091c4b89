from collections import Counter
from itertools import combinations

from banrye.inputs.formats.dice import Dice


def solve(number: list[int]) -> int:
    return sum(a + b + c == 0 for a, b, c in combinations(number, 3))


def brute(number: list[int]) -> int:
    """Keeps a tally of the sums of the pairs so far, and looks each value up in it."""
    pair_sums, ways = Counter[int](), 0
    for at, value in enumerate(number):
        ways += pair_sums[-value]
        pair_sums.update(value + earlier for earlier in number[:at])
    return ways


def shape_many_trios(dice: Dice) -> dict[str, list[int]]:
    step = dice.pick([1, 1, 250, dice.between(1, 250)])
    return {"number": dice.picks(range(-4 * step, 5 * step, step), dice.size("len(number)"))}
