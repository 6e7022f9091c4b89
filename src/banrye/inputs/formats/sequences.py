"""Sequences in the orders that make a quadratic scan slow or a stack deep."""

from collections.abc import Callable

from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.spans import Span


def rising(dice: Dice, length: int, values: Span) -> list[int]:
    """Distinct, and ending at the greatest value about half the time."""
    first = dice.pick((0, len(values) - length))
    return list(values[first:].first(length))


def valley(dice: Dice, length: int, values: Span) -> list[int]:
    ordered = rising(dice, length, values)
    return ordered[::2][::-1] + ordered[1::2]


def falling_then_peak(dice: Dice, length: int, values: Span) -> list[int]:
    ordered = rising(dice, length, values)
    return ordered[:-1][::-1] + ordered[-1:]


def peak_then_rising(dice: Dice, length: int, values: Span) -> list[int]:
    ordered = rising(dice, length, values)
    high = max(length // 2, 1)
    return ordered[-high:][::-1] + ordered[:-high]


def sawtooth(dice: Dice, length: int, values: Span) -> list[int]:
    ordered = rising(dice, length, values)
    teeth = dice.between(1, min(length, 1000))
    return [value for tooth in range(teeth) for value in ordered[tooth::teeth][::-1]]


SEQUENCES: dict[str, Callable[[Dice, int, Span], list[int]]] = {
    "uniform": lambda dice, length, values: dice.picks(values, length),
    "rising": rising,
    "falling": lambda *arguments: rising(*arguments)[::-1],
    "all-equal": lambda dice, length, values: [dice.pick((values[-1], dice.pick(values)))] * length,
    "valley": valley,
    "falling-then-peak": falling_then_peak,
    "peak-then-rising": peak_then_rising,
    "sawtooth": sawtooth,
}
