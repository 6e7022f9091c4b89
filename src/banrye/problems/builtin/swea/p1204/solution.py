from collections import Counter

from banrye.inputs.formats.dice import Dice


def solve(scores: list[int]) -> int:
    counts = Counter(scores)
    most = max(counts.values())
    return max(score for score, count in counts.items() if count == most)


def brute(scores: list[int]) -> int:
    """Strikes out one of each score until none is left."""
    left = sorted(scores)
    while repeats := [score for at, score in enumerate(left) if at and left[at - 1] == score]:
        left = repeats
    return left[-1]


def shape_ties(dice: Dice) -> dict[str, list[int]]:
    kinds = dice.shuffled(range(101))[: dice.pick((2, 4, 5, 100, dice.between(2, 101)))]
    return {"scores": dice.shuffled((kinds * 500)[:1000])}
