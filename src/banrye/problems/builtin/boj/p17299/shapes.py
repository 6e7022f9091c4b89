"""Sequences in which the counts, and not the values, form the pattern."""

from collections.abc import Callable
from math import isqrt

from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.spans import Span


def commoner_and_commoner(dice: Dice, length: int, values: Span) -> list[int]:
    """Runs of 1, 2, 3, ... equal values. The first is the greatest value, to catch short tables."""
    kinds = [values[-1], *dice.picks(values, isqrt(2 * length))]
    return [kind for count, kind in enumerate(kinds, 1) for _ in range(count)][:length]


def rarer_then_commonest(dice: Dice, length: int, values: Span) -> list[int]:
    """Nearly everything waits on the stack for the last value."""
    falling = commoner_and_commoner(dice, length, values)[::-1]
    commonest = falling[min(isqrt(2 * length), length - 1)]
    return [*falling[1:], commonest]


def skewed(dice: Dice, length: int, values: Span) -> list[int]:
    """A few common values among many rare ones, in any order."""
    kinds = dice.picks(values, length)
    return [kinds[int(length * dice.fraction() ** 4)] for _ in range(length)]


def two_rivals(dice: Dice, length: int, values: Span) -> list[int]:
    """The counts are huge and hardly differ."""
    return dice.picks((values[0], values[-1]), length)


SHAPES: dict[str, Callable[[Dice, int, Span], list[int]]] = {
    "skewed": skewed,
    "commoner-and-commoner": commoner_and_commoner,
    "rarer-then-commonest": rarer_then_commonest,
    "two-rivals": two_rivals,
    "all-different": lambda dice, length, values: list(values.last(length)),
}
