"""The problems that ask, for each of a row of numbers, for the nearest one that beats it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from banrye.algo.stack import values_at
from banrye.algo.steps import OnStep
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.numbers import join_numbers
from banrye.inputs.formats.spans import Span
from banrye.problems.model import Witness

MOST_SCANNED = 4000  # what a quadratic oracle does in a second


class Numbers(NamedTuple):
    length: int
    values: Sequence[int]


def waiting_stack(numbers: Numbers, note: OnStep) -> list[int]:
    values = numbers.values
    answers = [-1] * len(values)
    waiting: list[int] = []
    for index, value in enumerate(values):
        note("arrive")
        while waiting and values[waiting[-1]] < value:
            answered = waiting.pop()
            answers[answered] = index
            note("pop")
        waiting.append(index)
        note("push")
    return answers


def scan_to_the_right(numbers: Numbers, note: OnStep) -> list[int]:
    values, answers = numbers.values, []
    for index, value in enumerate(values):
        greater = (later for later in range(index + 1, len(values)) if values[later] > value)
        answers.append(next(greater, -1))
        note("scan")
    return answers


def found_values(numbers: Numbers, found: Sequence[int]) -> str:
    return join_numbers(values_at(numbers.values, found))


def found_positions(numbers: Numbers, found: Sequence[int]) -> Witness:
    return {"positions": [index + 1 or None for index in found]}


def shaped(make: Callable[[Dice, int, Span], list[int]], most: int) -> Callable[[Dice], Numbers]:
    def generate(dice: Dice) -> Numbers:
        size = dice.size("N")
        return Numbers(size, make(dice, size, Span(1, most + 1)))

    return generate
