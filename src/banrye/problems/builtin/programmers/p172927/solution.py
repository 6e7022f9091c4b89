from functools import cache

from banrye.inputs.formats.dice import Dice

# With a diamond, an iron and a stone pickaxe.
COSTS = {"diamond": (1, 5, 25), "iron": (1, 1, 5), "stone": (1, 1, 1)}


def solve(picks: list[int], minerals: list[str]) -> int:
    @cache
    def least_cost(start: int, left: tuple[int, ...]) -> int:
        if start >= len(minerals) or not any(left):
            return 0
        totals = []
        for pick, count in enumerate(left):
            if count > 0:
                cost = sum(COSTS[mineral][pick] for mineral in minerals[start : start + 5])
                rest = (*left[:pick], count - 1, *left[pick + 1 :])
                totals.append(cost + least_cost(start + 5, rest))
        return min(totals)

    return least_cost(0, tuple(picks))


def brute(picks: list[int], minerals: list[str]) -> int:
    """Greedy: the best pickaxes go to the fives with the most diamonds, and then the most iron."""
    hardness = {"diamond": 25, "iron": 5, "stone": 1}
    tools = [25] * picks[0] + [5] * picks[1] + [1] * picks[2]
    fives = [minerals[at : at + 5] for at in range(0, len(minerals), 5)][: len(tools)]
    fives.sort(key=lambda five: (-five.count("diamond"), -five.count("iron")))
    pairs = zip(tools, fives, strict=False)
    return sum(max(hardness[each] // tool, 1) for tool, five in pairs for each in five)


def shape_short_last_five(dice: Dice) -> dict[str, object]:
    """A lone diamond at the end costs a stone pickaxe as much as five irons, but an iron one no more."""
    fives = dice.between(1, min(dice.size("len(minerals)") - 4, 9))
    minerals = dice.picks(["iron"] * 8 + ["stone", "diamond"], 5 * fives)
    return {"picks": dice.picks(range(fives + 1)[:6], 3), "minerals": [*minerals, "diamond"]}
