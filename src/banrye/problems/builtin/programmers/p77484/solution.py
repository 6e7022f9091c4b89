from itertools import product

from banrye.inputs.formats.dice import Dice


def rank(matches: int) -> int:
    return min(7 - matches, 6)


def solve(lottos: list[int], win_nums: list[int]) -> list[int]:
    matches = len(set(lottos) & set(win_nums))
    return [rank(matches + lottos.count(0)), rank(matches)]


def brute(lottos: list[int], win_nums: list[int]) -> list[int]:
    """Lets each unread number win or lose."""
    outcomes = product(*([number in win_nums] if number else [True, False] for number in lottos))
    ranks = [[6, 6, 5, 4, 3, 2, 1][sum(hits)] for hits in outcomes]
    return [min(ranks), max(ranks)]


def repeats_only_zero(lottos: list[int]) -> bool:
    return all(lottos.count(number) == 1 for number in lottos if number)


def repair_repeats_only_zero(lottos: list[int]) -> dict[str, list[int]]:
    return {"lottos": [0 if each in lottos[:at] else each for at, each in enumerate(lottos)]}


def shape_any_rank(dice: Dice) -> dict[str, list[int]]:
    balls, misses, unread = dice.shuffled(range(1, 46)), dice.between(0, 6), dice.between(0, 6)
    ticket = dice.shuffled(balls[misses : misses + 6])[unread:] + [0] * unread
    return {"lottos": dice.shuffled(ticket), "win_nums": balls[:6]}
