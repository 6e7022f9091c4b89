from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from banrye.algo.stack import next_greater_positions, values_at
from banrye.algo.steps import Note
from banrye.formats import Int, Layout, Line, Row
from banrye.formats.numbers import join_numbers
from banrye.formats.sequences import SEQUENCES
from banrye.problems.model import Method, Problem
from banrye.text import Text

if TYPE_CHECKING:
    from banrye.formats.dice import Dice


class Numbers(NamedTuple):
    length: int
    values: Sequence[int]


LENGTH = Int("length", "N", 1, 1_000_000)
VALUE = Int("value", "A[i]", 1, 1_000_000)


def waiting_stack(numbers: Numbers, note: Note) -> list[int]:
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


def scan_to_the_right(numbers: Numbers, note: Note) -> list[int]:
    values, answers = numbers.values, []
    for index, value in enumerate(values):
        greater = (later for later in range(index + 1, len(values)) if values[later] > value)
        answers.append(next(greater, -1))
        note("scan")
    return answers


def shaped(make: Callable[[Dice, int, range], list[int]]) -> Callable[[Dice], Numbers]:
    def generate(dice: Dice) -> Numbers:
        length = dice.size(LENGTH)
        return Numbers(length, make(dice, length, VALUE.usual({})))

    return generate


PROBLEM: Problem[Numbers, Sequence[int]] = Problem(
    Layout(Numbers, Line(LENGTH), Row("values", LENGTH, VALUE)),
    output=lambda numbers, found: join_numbers(values_at(numbers.values, found)),
    witness=lambda numbers, found: {"positions": [index + 1 or None for index in found]},
    methods=[
        Method(
            "tuned",
            Text(
                "큰 입력은 구간 최댓값 트리를 NumPy로 한꺼번에 오르내리고, 작은 입력은 스택으로 풉니다.",
                "A tree of maxima, searched in bulk with NumPy; a stack when the input is small.",
            ),
            lambda numbers, note: next_greater_positions(numbers.values, note),
        ),
        Method(
            "stack",
            Text(
                "아직 답을 만나지 못한 인덱스를 스택에 쌓아 둡니다.",
                "A stack of the indices that still wait for an answer.",
            ),
            waiting_stack,
        ),
        Method(
            "oracle",
            Text("값마다 오른쪽을 직접 훑습니다.", "Scans to the right of every value."),
            scan_to_the_right,
        ),
    ],
    oracle_fits=lambda numbers: numbers.length <= 4000,
    shapes={name: shaped(make) for name, make in SEQUENCES.items()},
)
