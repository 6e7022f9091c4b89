from itertools import combinations

from banrye.inputs.formats.dice import Dice

Items = list[tuple[int, int]]


def solve(k: int, items: Items) -> int:
    best = [0] * (k + 1)  # by the weight allowed
    for weight, value in items:
        for room in range(k, weight - 1, -1):  # downward, so that the item is not taken twice
            if best[room - weight] + value > best[room]:
                best[room] = best[room - weight] + value
    return best[k]


def brute(n: int, k: int, items: Items) -> int:
    choices = (each for size in range(n + 1) for each in combinations(items, size))
    return max(sum(v for _, v in each) for each in choices if sum(w for w, _ in each) <= k)


def brute_fits(n: int) -> bool:
    return n <= 12


def shape_random(dice: Dice) -> dict[str, object]:
    """Several items fit, and not all."""
    n, k = dice.size("N"), dice.size("K")
    weights, most = dice.picks(range(1, 4 * k // (n + 2) + 3), n), dice.pick((9, 1000))
    return {"K": k, "items": [(weight, dice.between(0, most)) for weight in weights]}
