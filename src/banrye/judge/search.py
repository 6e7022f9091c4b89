"""The search for a failing input among many small ones, on every lane until time is up."""

import mmap
import secrets
import threading
import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from banrye.base import budget
from banrye.base.budget import Share, Spending
from banrye.base.progress import OnProgress, Progress, Step
from banrye.judge.grading.grader import Grader
from banrye.judge.grading.outcome import RUNAWAY, ColdOutcome, Outcome
from banrye.problems.subjects import Stream, Test
from banrye.process.tasks import in_parallel, stop_if_cancelled

_BATCH_SECONDS = 0.04
PATIENCE_SECONDS = 0.7
_QUICK_CASE_SECONDS = 0.03  # slower than this, and larger inputs are left to the fixed tests
_REPEATS_WHEN_DRY = 300
_STAGGER_SECONDS = 0.012  # so that the smaller streams go first
_FIXED = "fixed"  # the stream of tests that were not generated
_FALSE_ALARMS = 2


def new_seed() -> int:
    """Short enough to type back into --seed."""
    return secrets.randbelow(10**6)


class Seen:
    """Inputs already run, in fixed memory. A rare collision only skips a new one."""

    def __init__(self) -> None:
        self._bits = mmap.mmap(-1, 1 << 24)

    def is_new(self, given: bytes) -> bool:
        place, bit = divmod(zlib.crc32(given) >> 5, 8)
        before = self._bits[place]
        self._bits[place] = before | 1 << bit
        return not before >> bit & 1


@dataclass
class _Source:
    stream: Stream
    turn: float
    cases: int = 0
    seconds: float = 0
    repeats: int = 0
    ended: bool = False
    too_slow: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def is_quick(self) -> bool:
        if self.too_slow or not self.cases:
            return self.ended and not self.too_slow
        return self.seconds / self.cases < _QUICK_CASE_SECONDS

    def batch(self) -> list[Test]:
        affordable = int(_BATCH_SECONDS * self.cases / self.seconds) if self.seconds else 0
        size = max(min(affordable, 3 * self.cases, 500), 1)
        with self.lock:
            drawn = list(islice(self.stream.tests, size))
        tests = [test for test in drawn if test]
        self.repeats = 0 if tests else self.repeats + size
        self.ended |= len(drawn) < size or self.repeats >= _REPEATS_WHEN_DRY
        return tests


class Search:
    """`cases` counts the distinct generated inputs run and compared, and `seconds` the time."""

    def __init__(self, grader: Grader, lanes: int, on_progress: OnProgress) -> None:
        self._grader, self._lanes, self._on_progress = grader, lanes, on_progress
        self.cases, self.seconds = 0, 0.0
        self._suspects: list[tuple[_Source, Outcome]] = []
        self._sources: dict[str, _Source] = {}
        self._counting = threading.Lock()

    def run(self, first: Sequence[Test], seed: int, seconds: float) -> ColdOutcome | None:
        """A failure that a cold run has confirmed, or None."""
        seen = Seen()
        known = Stream(_FIXED, iter([test for test in first if seen.is_new(test.input)]), 10**6)
        streams = [known, *self._grader.subject.inputs.streams(seed, seen.is_new)]
        self._sources = {s.name: _Source(s, n * _STAGGER_SECONDS) for n, s in enumerate(streams)}
        false_alarms = slow_but_right = 0
        whole = budget.SEARCH.times(seconds)
        while self._pick() and (left := whole.seconds - self.seconds) > 0:
            self._run_lanes(Spending(Share(left, whole.least - self.cases)))
            self._suspects.sort(key=lambda suspect: -len(suspect[1].test.input))
            while self._suspects:
                source, suspect = self._suspects.pop()
                if suspect.verdict not in RUNAWAY or slow_but_right < _FALSE_ALARMS:
                    outcome = self._confirmed(suspect)
                    if outcome.verdict != "AC":
                        return outcome
                    was_slow = outcome.run.cpu_seconds > PATIENCE_SECONDS / 3
                    if not (was_slow and suspect.verdict in RUNAWAY):
                        false_alarms += 1
                        if false_alarms >= _FALSE_ALARMS:
                            self._grader.cool_down()
                        continue
                    slow_but_right += 1
                source.ended = source.too_slow = True
        return None

    def _confirmed(self, suspect: Outcome) -> ColdOutcome:
        """A program whose output varies gets a few chances to fail again."""
        for _ in range(1 if suspect.verdict in RUNAWAY else 4):
            outcome = self._grader.cold(suspect.test)
            if outcome.verdict != "AC":
                break
        return outcome

    def _run_lanes(self, spending: Spending) -> None:
        started = time.monotonic()

        def work(lane: int) -> None:
            while not (self._suspects or spending.is_over):
                stop_if_cancelled()
                if (source := self._pick()) is None:
                    return
                self._run_batch(source, lane, spending)

        list(in_parallel(work, range(self._lanes), self._lanes))
        self.seconds += time.monotonic() - started

    def _pick(self) -> _Source | None:
        ready = (
            source
            for source in self._sources.values()
            if not source.ended
            and (source.stream.after is None or self._sources[source.stream.after].is_quick)
        )
        return min(ready, key=lambda source: source.turn, default=None)

    def _run_batch(self, source: _Source, lane: int, spending: Spending) -> None:
        started = time.monotonic()
        tests, deadline = source.batch(), spending.deadline
        outcomes = self._grader.quick(tests, PATIENCE_SECONDS, deadline, lane) if tests else []
        seconds = time.monotonic() - started
        with self._counting:
            source.turn += seconds / source.stream.share
            source.cases += len(outcomes)
            spending.count += len(outcomes)
            source.seconds += seconds if outcomes else 0
            if source is not self._sources[_FIXED]:
                self.cases += sum(outcome.verdict not in RUNAWAY for outcome in outcomes)
            self._suspects += [(source, each) for each in outcomes if each.verdict != "AC"][:1]
        self._on_progress(Progress(Step.SEARCHING, self.cases))
