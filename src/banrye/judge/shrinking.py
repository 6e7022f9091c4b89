"""Shrinking a failure with real runs, and confirming the result cold."""

import math
import time
from collections.abc import Sequence

from banrye.judge.examinee import RUNAWAY, Examinee, Outcome
from banrye.subjects import Likeness, OutOfTimeError, Remark, Shrunk, Test
from banrye.text import Text

BUDGET_SECONDS = 10.0
TINY_BYTES = 2000
_RUNAWAY_BUDGET_SECONDS = 3.0
_HANG_SECONDS = 0.15  # on a tiny input, far more than an answer takes

_STOPPED = Text(
    "줄이기에 쓰는 시간({seconds:g}초)이 다 되어, 그때까지 찾은 가장 작은 입력을 보여 줍니다.",
    "Shrinking stopped at its budget of {seconds:g} s; this is the smallest input found by then.",
)


def shrink(examinee: Examinee, failure: Outcome) -> tuple[Outcome, Shrunk]:
    """The cold outcome on the smallest input found."""
    unshrunk = failure, Shrunk(failure.test, "none")
    runs_away, scale = failure.verdict in RUNAWAY, examinee.allowance.time_factor
    if failure.verdict == "TLE" and len(failure.test.input) > TINY_BYTES:
        return unshrunk  # slow, not wrong: a smaller input would only be less slow
    assert failure.run is not None
    budget = (_RUNAWAY_BUDGET_SECONDS if failure.verdict == "TLE" else BUDGET_SECONDS) * scale
    patience = _HANG_SECONDS * scale + (0 if runs_away else 0.5 + 2 * failure.run.cpu_seconds)
    if runs_away and len(failure.test.input) > TINY_BYTES:
        examinee.cool_down()  # only a cold run measures memory
        patience = examinee.allowance.seconds
    deadline = math.inf  # set by the first run: a subject may have programs to build before that

    def probe(tests: Sequence[Test]) -> list[Likeness]:
        nonlocal deadline
        deadline = min(deadline, time.monotonic() + budget)
        outcomes: list[Outcome] = []
        while time.monotonic() < deadline and len(outcomes) < len(tests):
            outcomes += examinee.quick(tests[len(outcomes) :], patience, deadline)
        if time.monotonic() > deadline and len(outcomes) < max(len(tests), 1):
            raise OutOfTimeError
        return [
            "passes" if each.verdict == "AC" else "same" if each.fails_like(failure) else "other"
            for each in outcomes
        ]

    while True:
        shrunk = examinee.subject.shrink(failure.test, probe)
        if shrunk.minimality == "none" and time.monotonic() > deadline:
            stopped = Remark("shrink-budget", _STOPPED.fill(seconds=budget))
            shrunk = shrunk._replace(remarks=[*shrunk.remarks, stopped])
        if shrunk.test.input == failure.test.input:
            return failure, shrunk
        for _ in range(1 if runs_away else 3):
            outcome = examinee.cold(shrunk.test, alone=failure.verdict == "TLE")
            if outcome.fails_like(failure):
                return outcome, shrunk
        if runs_away or not examinee.is_warm:
            return unshrunk
        examinee.cool_down()  # warm runs misled us, as uninitialised memory can
