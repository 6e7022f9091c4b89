from itertools import combinations

from banrye.inputs.formats.dice import Dice


def solve(b: int, heights: list[int]) -> int:
    towers = {0}
    for height in heights:
        towers |= {tower + height for tower in towers}
    return min(tower - b for tower in towers if tower >= b)


def brute(n: int, b: int, heights: list[int]) -> int:
    """Leaves out as much height as can be spared."""
    spare = sum(heights) - b
    left_out = (sum(each) for size in range(n) for each in combinations(heights, size))
    return spare - max(total for total in left_out if total <= spare)


def brute_fits(n: int) -> bool:
    return n <= 14


def shape_random(dice: Dice) -> dict[str, object]:
    heights = dice.picks(range(1, dice.pick([5, 20, 300, 10_000]) + 1), dice.size("N"))
    return {"B": dice.between(1, sum(heights)), "heights": heights}


def shape_near_a_tower(dice: Dice) -> dict[str, object]:
    """B is within one of what some of the clerks, or all, add up to."""
    heights = dice.picks(range(1, dice.pick([20, 10_000]) + 1), dice.size("N"))
    share = dice.pick([0.2, 0.7, 1])
    b = sum(height for height in heights if dice.chance(share)) + dice.between(-1, 1)
    return {"B": min(max(b, 1), sum(heights)), "heights": heights}
