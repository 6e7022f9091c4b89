"""Whether a program is one of the problem's known mistakes. No name beats a wrong one.

A mistake is named only if the two agree on every input tried, and no other mistake does too.
Those inputs begin with each mistake's trap, which tell the mistakes apart.
"""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from banrye.base import budget
from banrye.base.budget import Spending, within
from banrye.base.home.cache import recall, remember
from banrye.judge.diagnose.mistake_runners import MistakeRunner, run_all, runner_of
from banrye.judge.grading.grader import Grader
from banrye.judge.grading.outcome import RUNAWAY, Outcome
from banrye.judge.grading.workspace import Workspace
from banrye.problems.mistakes import Mistake, Order
from banrye.problems.subjects import Subject, Test
from banrye.process.tasks import current_task

_STREAMS, _FROM_EACH = 5, 60
_ALIKE_FAILURES = 6  # inputs that a mistake fails, tried however slow the program is to start
_BATCH = 40
_LONG_PATIENCE_SECONDS = 3.0
_SHORT_ANSWER_BYTES = 1 << 12

_Alike = Callable[
    [MistakeRunner, Outcome, Outcome], bool
]  # the learner's outcome, then the mistake's


class _Suspect(NamedTuple):
    """`orders` are those of its steps that still agree with the program."""

    runner: MistakeRunner
    orders: list[Order]


def resembled_mistake(workspace: Workspace, grader: Grader, failure: Outcome) -> Mistake | None:
    with ExitStack() as cleanup, ThreadPoolExecutor(1) as pool:
        runners = [cleanup.enter_context(closing(t)) for t in _runners(workspace, grader, failure)]
        suspects = _agreeing(
            [_Suspect(runner, runner.mistake.orders) for runner in runners],
            [failure.test],
            lambda: [failure],
            _same,
        )
        alike = _same if failure.verdict in RUNAWAY else _same_given_time(grader)
        traps = list(grader.subject.inputs.loaded("example", "trap")) if suspects else []
        seen = list(run_all(grader, traps))
        if not (suspects := _agreeing(suspects, [each.test for each in seen], seen.copy, alike)):
            return None
        samples, spending = _samples(grader.subject), Spending(budget.COMPARE)
        size = _BATCH if grader.is_warm and failure.verdict not in RUNAWAY else 2
        batches = [samples[first : first + size] for first in range(0, len(samples), size)]
        telling = (
            []
            if failure.verdict in RUNAWAY
            else [t for each in suspects for t in _failed_by(each, samples)]
        )
        for batch in [telling, *batches]:
            outcomes = pool.submit(
                current_task().run, list, run_all(grader, batch)
            )  # beside the mistakes' own runs
            suspects = _agreeing(suspects, batch, outcomes.result, alike)
            seen += outcomes.result()
            spending.count += len(batch)
            if not suspects or spending.is_over:
                break
    if len(suspects) != 1:
        return None
    runner = suspects[0].runner
    # Any two programs that always crash are alike, unless the crashes can be compared.
    is_comparable = runner.shares_language or failure.verdict != "RE"
    return runner.mistake if is_comparable or any(each.verdict == "AC" for each in seen) else None


def _runners(workspace: Workspace, learner: Grader, failure: Outcome) -> Iterator[MistakeRunner]:
    for each in learner.subject.mistakes():
        if each.verdict == failure.verdict and re.search(each.mentions, learner.program.source):
            if runner := runner_of(each, workspace, learner):
                yield runner


def _agreeing(
    suspects: list[_Suspect],
    tests: list[Test],
    learners: Callable[[], list[Outcome]],
    alike: _Alike,
) -> list[_Suspect]:
    def agrees(runner: MistakeRunner, order: Order) -> bool:
        pairs = zip(runner.outcomes(order, tests), _when_needed(learners), strict=True)
        return all(alike(runner, mine, theirs) for theirs, mine in pairs)

    narrowed = (
        _Suspect(runner, [o for o in orders if agrees(runner, o)]) for runner, orders in suspects
    )
    return [each for each in narrowed if each.orders]


def _when_needed(outcomes: Callable[[], list[Outcome]]) -> Iterator[Outcome]:
    yield from outcomes()


def _same(runner: MistakeRunner, learners: Outcome, mistakes: Outcome) -> bool:
    return _seen(learners, runner.shares_language) == _seen(mistakes, runner.shares_language)


def _same_given_time(learner: Grader) -> _Alike:
    """Compares with a mistake that is not about time. A run that timed out gets more time."""

    @cache
    def unhurried(test: Test) -> Outcome:
        return learner.quick([test], _LONG_PATIENCE_SECONDS)[0]

    def alike(runner: MistakeRunner, learners: Outcome, mistakes: Outcome) -> bool:
        if mistakes.verdict == "TLE":  # our program's slowness says nothing of the learner's
            return True
        return _same(
            runner, unhurried(learners.test) if learners.verdict == "TLE" else learners, mistakes
        )

    return alike


def _seen(outcome: Outcome, with_crash: bool) -> tuple[str, str, list[bytes]]:
    verdict = "TLE" if outcome.verdict in RUNAWAY else outcome.verdict
    return (
        verdict,
        outcome.crash if with_crash else "",
        outcome.output.split() if verdict == "WA" else [],
    )


def _failed_by(suspect: _Suspect, samples: list[Test]) -> list[Test]:
    failed: list[Test] = []
    for test in within(budget.TELLING, samples):
        (outcome,) = suspect.runner.outcomes(suspect.orders[0], [test])
        failed += [test] * (outcome.verdict not in ("AC", "TLE"))
        if len(failed) == _ALIKE_FAILURES:
            break
    return failed


def _samples(subject: Subject) -> list[Test]:
    """Small inputs of several sizes, taking turns."""
    samples: list[Test] | None = recall("samples", subject.stamp(), Test)
    if samples is None:
        remember("samples", subject.stamp(), samples := _drawn(subject))
    return samples


def _drawn(subject: Subject) -> list[Test]:
    seen: set[bytes] = set()

    def is_new(given: bytes) -> bool:
        return given not in seen and not seen.add(given)  # type: ignore[func-returns-value]

    streams = [
        islice(each.tests, _FROM_EACH) for each in subject.inputs.streams(0, is_new)[:_STREAMS]
    ]
    tests = filter(None, chain.from_iterable(zip_longest(*streams)))
    return [
        test for test in within(budget.SAMPLES, tests) if len(test.answer) < _SHORT_ANSWER_BYTES
    ]
