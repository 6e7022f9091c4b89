from collections import Counter
from itertools import product
from typing import Any

from banrye.inputs.formats.dice import Dice


def solve(numbers: list[int], target: int) -> int:
    ways = Counter({0: 1})
    for number in numbers:
        following = Counter[int]()
        for total, count in ways.items():
            following[total + number] += count
            following[total - number] += count
        ways = following
    return ways[target]


def brute(numbers: list[int], target: int) -> int:
    """Tries every choice of signs."""
    return sum(sum(signed) == target for signed in product(*((each, -each) for each in numbers)))


def brute_fits(numbers: list[int]) -> bool:
    return len(numbers) <= 14


def shape_reachable(dice: Dice) -> dict[str, Any]:
    numbers = dice.picks(range(1, dice.pick([2, 5, 50]) + 1), dice.size("len(numbers)"))
    target = abs(sum(dice.pick([each, -each]) for each in numbers))
    return {"numbers": numbers, "target": target or sum(numbers)}
