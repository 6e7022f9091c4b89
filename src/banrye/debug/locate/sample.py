"""Inputs that the program fails and inputs that it passes, to try changes on."""

import time
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from banrye.judge.grading.grader import Grader
from banrye.judge.grading.outcome import RUNAWAY
from banrye.judge.search import Seen
from banrye.problems.subjects import NOT_LARGE, Test, usable

_SECONDS, _PATIENCE = 1.0, 0.4
_SMALL_BYTES = 1 << 14
_AT_ONCE = 8
_MOST_FAILING, _MOST_PASSING, _MOST_DRAWN = 40, 200, 5000


class Sample(NamedTuple):
    """Both lists start with short and unlike inputs. `hanging` are among the failing."""

    failing: list[Test]
    passing: list[Test]
    hanging: frozenset[Test]


def sample_of(grader: Grader, counterexample: Test, hangs: bool, seed: int) -> Sample:
    failing, passing, hanging = list[Test](), list[Test](), {counterexample} if hangs else set()
    grader.warm_up([])
    tests, deadline = _tests(grader, counterexample, seed), time.monotonic() + _SECONDS
    while time.monotonic() < deadline and (batch := list(islice(tests, _AT_ONCE))):
        for each in grader.quick(batch, _PATIENCE, deadline + _SECONDS):
            if each.verdict not in RUNAWAY:
                (passing if each.verdict == "AC" else failing).append(each.test)
            elif hangs:
                failing.append(each.test)
                hanging.add(each.test)
        if len(failing) >= _MOST_FAILING and len(passing) >= _MOST_PASSING:
            break
    first = [counterexample, *_varied(failing)[:_MOST_FAILING]]
    if len(counterexample.input) > _SMALL_BYTES:
        first.append(first.pop(0))
    return Sample(first, _varied(passing)[:_MOST_PASSING], frozenset(hanging))


def _tests(grader: Grader, counterexample: Test, seed: int) -> Iterator[Test]:
    seen = Seen()
    seen.is_new(counterexample.input)
    fixed = usable(grader.subject.inputs.loaded(*NOT_LARGE))
    streams = [
        each.tests for each in grader.subject.inputs.streams(seed, seen.is_new) if not each.after
    ]
    in_turn = islice(chain.from_iterable(zip_longest(*streams)), _MOST_DRAWN)
    found = chain((each for each in fixed if seen.is_new(each.input)), usable(in_turn))
    return (each for each in found if len(each.input) < _SMALL_BYTES)


def _varied(tests: list[Test]) -> list[Test]:
    """Each answer's first input, then each one's second, and so on."""
    counts: dict[bytes, int] = {}
    turns = {}
    for test in sorted(tests, key=lambda each: len(each.input)):
        turns[test] = counts[test.answer] = counts.get(test.answer, -1) + 1
    return sorted(turns, key=turns.__getitem__)
