"""Uniform digits almost never give a number twice, and repeats are the point of the problem."""

from collections.abc import Callable

from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.swea.p5658.layout import HEX, Lid


def lids(
    digits: Callable[[Dice, int], list[str]],
    rank: Callable[[Dice, int], int] = lambda dice, count: dice.between(1, count),
) -> Callable[[Dice], Lid]:
    def generate(dice: Dice) -> Lid:
        length = dice.size("N")
        lid = Lid(length, 1, "".join(digits(dice, length)))
        return lid._replace(rank=rank(dice, len(lid.readings())))

    return generate


def varied(dice: Dice, length: int) -> list[str]:
    return (dice.shuffled(HEX) + dice.shuffled(HEX))[:length]


def nearly_periodic(dice: Dice, length: int) -> list[str]:
    digits = (dice.picks(HEX, dice.between(1, length // 2)) * length)[:length]
    if dice.chance(0.5):
        digits[dice.between(0, length - 1)] = dice.pick(HEX)
    return digits


SHAPES = {
    "any-rank": lids(varied),
    "largest": lids(varied, lambda dice, count: 1),
    "smallest": lids(varied, lambda dice, count: count),
    "nearly-periodic": lids(nearly_periodic),
    "zeros-and-fs": lids(lambda dice, length: dice.picks("0F", length)),
}
