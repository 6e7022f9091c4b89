from collections import Counter

from banrye.inputs.formats.dice import Dice


def solve(topping: list[int]) -> int:
    left, right = set(), dict(Counter(topping))
    fair_cuts = 0
    for kind in topping:
        left.add(kind)
        right[kind] -= 1
        if right[kind] == 0:
            del right[kind]
        if len(left) == len(right):
            fair_cuts += 1
    return fair_cuts


def brute(topping: list[int]) -> int:
    """Counts both pieces afresh for each cut."""
    return sum(len(set(topping[:at])) == len(set(topping[at:])) for at in range(1, len(topping)))


def brute_fits(topping: list[int]) -> bool:
    return len(topping) <= 1000


def shape_random(dice: Dice) -> dict[str, list[int]]:
    count = dice.size("len(topping)")
    kinds = dice.between(1, min(count, 5000))
    lowest = dice.pick([1, 10_001 - kinds])
    return {"topping": dice.picks(range(lowest, lowest + kinds), count)}
