"""Shrinking a failure with real runs. The passes and their engine are in `shrink`."""

from collections import deque
from collections.abc import Sequence

from banrye.base.budget import SHRINK, SHRINK_HANG, Spending
from banrye.base.notes import Note
from banrye.base.progress import OnProgress, Progress, Step
from banrye.base.text import Text
from banrye.inputs.shrink.engine import Likeness, OutOfTimeError
from banrye.judge.grading.grader import Grader
from banrye.judge.grading.outcome import RUNAWAY, ColdOutcome, Finding, Outcome
from banrye.problems.subjects import Test

_TINY_BYTES = 2000
_REMEMBERED = 40
_HANG_SECONDS = 0.15  # on a tiny input, far more than an answer takes

_STOPPED = Text(
    "줄이기에 쓰는 시간이 다 되어, 그때까지 찾은 가장 작은 입력을 보여 줍니다.",
    "Shrinking stopped when its time was up; this is the smallest input found by then.",
)


def minimise(
    grader: Grader, failure: ColdOutcome, passes: Sequence[ColdOutcome], on_progress: OnProgress
) -> Finding:
    """The cold outcome on the smallest input found. Warm runs are checked against `passes`."""
    on_progress(Progress(Step.SHRINKING))
    if not grader.has_tried_warm:
        grader.warm_up([*passes, failure] if len(failure.test.input) < 1 << 12 else passes)
    runs_away, scale = failure.verdict in RUNAWAY, grader.allowance.time_factor
    is_large = len(failure.test.input) > _TINY_BYTES or failure.test.is_full_size
    if failure.verdict == "TLE" and is_large:
        return Finding(failure)  # slow, not wrong: a smaller input would only be less slow
    share = (SHRINK_HANG if failure.verdict == "TLE" else SHRINK).times(scale)
    patience = _HANG_SECONDS * scale + (0 if runs_away else 0.5 + 2 * failure.run.cpu_seconds)
    if runs_away and len(failure.test.input) > _TINY_BYTES:
        grader.cool_down()  # only a cold run measures memory
        patience = grader.allowance.seconds
    spending: Spending | None = (
        None  # from the first run: a subject may have programs to build before that
    )
    recent: deque[Outcome] = deque(maxlen=_REMEMBERED)

    def probe(tests: Sequence[Test]) -> list[Likeness]:
        nonlocal spending
        spending = spending or Spending(share)
        outcomes: list[Outcome] = []
        while not spending.is_over and len(outcomes) < len(tests):
            outcomes += grader.quick(tests[len(outcomes) :], patience, spending.deadline)
        if spending.is_over and len(outcomes) < max(len(tests), 1):
            raise OutOfTimeError
        spending.count += len(outcomes)
        recent.extend(
            each for each in outcomes if len(each.output) < _TINY_BYTES and each.verdict == "AC"
        )
        return [
            "passes" if each.verdict == "AC" else "same" if each.fails_like(failure) else "other"
            for each in outcomes
        ]

    while True:
        test, minimality, notes = grader.subject.shrink(failure.test, probe)
        if minimality == "none" and spending and spending.is_over:
            notes = [*notes, Note("shrink-budget", _STOPPED)]
        if test.input == failure.test.input:
            return Finding(failure, minimality, tuple(notes), smaller=tuple(recent))
        for _ in range(1 if runs_away else 3):
            outcome = grader.cold(test, alone=failure.verdict == "TLE")
            if outcome.fails_like(failure):
                return Finding(
                    outcome, minimality, tuple(notes), was_shrunk=True, smaller=tuple(recent)
                )
        if runs_away or not grader.is_warm:
            return Finding(failure)
        grader.cool_down()  # warm runs misled us, as uninitialised memory can
