"""Uniform powers clear the board in one shot. Weak bricks are what make a search work."""

from collections.abc import Callable, Sequence

from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.swea.p5656.layout import Game


def stacked(powers: Sequence[int], tallness: Callable[[Dice, int], int]) -> Callable[[Dice], Game]:
    def generate(dice: Dice) -> Game:
        shots, width, height = dice.size("N"), dice.size("W"), dice.size("H")
        stacks = [dice.picks(powers, tallness(dice, height)) for _ in range(width)]
        columns = [[0] * (height - len(stack)) + stack for stack in stacks]
        return Game(shots, width, height, [list(row) for row in zip(*columns, strict=True)])

    return generate


def full(dice: Dice, height: int) -> int:
    return height


def uneven(dice: Dice, height: int) -> int:
    return dice.between(0, height)


def towers(dice: Dice, height: int) -> int:
    return dice.pick((0, 0, 1, height))


SHAPES = {
    "full-of-ones": stacked([1], full),
    "full-short-chains": stacked([1, 1, 1, 2, 2], full),
    "full-rare-bombs": stacked([1] * 60 + [2] * 12 + [3, 3, 3, 4, 5, 6, 7, 8, 9], full),
    "uneven": stacked([1] * 8 + [2, 2, 2, 3, 3, 4], uneven),
    "blasts-over-gaps": stacked([1] * 14 + [2, 3, 4, 5, 6, 7, 8, 9, 9], towers),
    "nearly-empty": stacked([1, 1, 1, 2, 9], lambda dice, height: dice.pick((0, 0, 0, 1, 2))),
}
