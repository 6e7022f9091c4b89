from collections import Counter
from itertools import combinations

from banrye.inputs.formats.dice import Dice


def solve(k: int, numbers: list[int]) -> int:
    ways = Counter({0: 1})  # to reach each sum
    for number in numbers:
        for total, count in list(ways.items()):
            ways[total + number] += count
    return ways[k]


def brute(n: int, k: int, numbers: list[int]) -> int:
    return sum(sum(each) == k for size in range(n + 1) for each in combinations(numbers, size))


def brute_fits(n: int) -> bool:
    return n <= 14


def shape_reachable(dice: Dice) -> dict[str, object]:
    numbers = dice.picks(range(1, dice.pick([1, 4, 20, 100]) + 1), dice.size("N"))
    total = sum(number for number in numbers if dice.chance(0.5)) or sum(numbers)
    return {"K": min(total, 1000), "numbers": numbers}
