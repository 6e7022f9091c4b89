"""Rows of heights. The rule that all differ nudges any ties apart."""

from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.sequences import SEQUENCES
from banrye.problems.families.stacks import Numbers, shaped

TALLEST = 100_000_000


def scattered(dice: Dice) -> Numbers:
    length = dice.size("N")
    return Numbers(length, dice.picks(range(1, TALLEST + 1), length))


SHAPES = {"scattered": scattered} | {
    name: shaped(SEQUENCES[name], TALLEST)
    for name in ("rising", "falling", "valley", "peak-then-rising")
}
