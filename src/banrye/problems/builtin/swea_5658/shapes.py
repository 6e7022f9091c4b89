"""Uniform digits almost never give a number twice, and repeats are the point of the problem."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from banrye.problems.builtin.swea_5658.layout import FORMAT, LENGTH, Lid

if TYPE_CHECKING:
    from banrye.formats.dice import Dice

DIGITS = range(16)


def lids(
    digits: Callable[[Dice, int], list[int]],
    rank: Callable[[Dice, int], int] = lambda dice, count: dice.between(1, count),
) -> Callable[[Dice], Sequence[Lid]]:
    def generate(dice: Dice) -> Lid:
        length = dice.size(LENGTH)
        lid = Lid(length, 1, digits(dice, length))
        return lid._replace(rank=rank(dice, len(lid.readings())))

    return FORMAT.of(generate)


def varied(dice: Dice, length: int) -> list[int]:
    return (dice.shuffled(DIGITS) + dice.shuffled(DIGITS))[:length]


def nearly_periodic(dice: Dice, length: int) -> list[int]:
    digits = (dice.picks(DIGITS, dice.between(1, length // 2)) * length)[:length]
    if dice.chance(0.5):
        digits[dice.between(0, length - 1)] = dice.pick(DIGITS)
    return digits


SHAPES = {
    "any-rank": lids(varied),
    "largest": lids(varied, lambda dice, count: 1),
    "smallest": lids(varied, lambda dice, count: count),
    "nearly-periodic": lids(nearly_periodic),
    "zeros-and-fs": lids(lambda dice, length: dice.picks((0, 15), length)),
}
