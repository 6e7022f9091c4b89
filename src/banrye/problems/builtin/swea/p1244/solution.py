from functools import cache
from itertools import combinations, permutations

from banrye.inputs.formats.dice import Dice


def solve(number: int, swaps: int) -> int:
    reached = {str(number)}  # a set, since many orders of swaps give the same digits
    for _ in range(swaps):
        reached = {
            text[:a] + text[b] + text[a + 1 : b] + text[a] + text[b + 1 :]
            for text in reached
            for a, b in combinations(range(len(text)), 2)
        }
    return int(max(reached))


def brute(number: int, swaps: int) -> int:
    """Any order will do whose fewest swaps leave an even number over."""
    text = str(number)
    return max(
        int("".join(text[at] for at in order))
        for order in permutations(range(len(text)))
        if swaps - fewest_swaps(order) in range(0, swaps + 1, 2)
    )


@cache
def fewest_swaps(order: tuple[int, ...]) -> int:
    if not order:
        return 0
    last = len(order) - 1
    rest = tuple(order[-1] if at == last else at for at in order[:-1])
    return fewest_swaps(rest) + (order[-1] != last)


def shape_random(dice: Dice) -> dict[str, int]:
    """Of any length, and often with repeated digits."""
    length = 6 if "number" in dice.at_bound else dice.between(2, min(dice.scale + 2, 6))
    palette = dice.shuffled("0123456789")[: dice.pick((2, 3, 4, length))]
    digits = dice.picks(palette, length) if len(palette) != length else palette
    if dice.chance(0.15):
        digits.sort(reverse=True)
    return {"number": int("".join(digits).lstrip("0").rjust(length, "9"))}
