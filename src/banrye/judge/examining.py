"""Finding the first failure: saved inputs, examples, the search, then every fixed test."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from banrye.judge.examinee import Examinee, Outcome
from banrye.judge.pacing import Stop, in_parallel
from banrye.judge.report import Report
from banrye.judge.saved import Saved, Shelf
from banrye.judge.searching import Search
from banrye.judge.settling import Finding, close_call, settle
from banrye.subjects import Fixed, Test
from banrye.text import Text, printable

CLOSE = 0.7  # of the time limit
_SMALL_BYTES = 1 << 14

_TESTING = Text("고정 테스트 {number}/{total}", "fixed test {number}/{total}")
_SEARCHING = Text("반례 찾는 중: 입력 {cases:,}개", "searching: {cases:,} inputs")
_NOW_PASSES = Text(
    "지난번 반례를 이제 통과합니다: {path}", "The counterexample from last time now passes: {path}"
)


class Examination:
    def __init__(
        self, examinee: Examinee, report: Report, lanes: int, tell: Callable[[Text], None]
    ) -> None:
        self._examinee, self._report, self._lanes, self._tell = examinee, report, lanes, tell
        self._done: set[int] = set()
        self._slowest: Outcome | None = None
        self._small_outcomes: list[Outcome] = []  # what warm runs are checked against

    def first_failure(self, shelf: Shelf, search_seconds: float) -> Finding | None:
        fixed = self._examinee.subject.fixed_tests()
        examples = [test for test in fixed if test.kind == "example"]
        failure = self._try_saved(shelf) or self._run_all(examples)
        if failure is None and search_seconds:
            failure = self._search([test for test in fixed if test.kind == "small"], search_seconds)
        rest = sorted(
            (test for test in fixed if test.kind != "example"), key=lambda t: t.kind == "large"
        )
        failure = failure or self._run_all(rest)
        limit = self._examinee.allowance.seconds
        if failure is None and self._slowest and (self._report.cpu_seconds or 0) > CLOSE * limit:
            self._report.note("close", close_call(self._slowest, limit))
        return failure

    def _try_saved(self, shelf: Shelf) -> Finding | None:
        def load(saved: Saved) -> Test | None:
            try:
                return self._examinee.subject.test_for(saved.test_name, saved.path.read_bytes())
            except OSError:
                return None

        for saved in shelf.to_try():
            before = self._report.tests
            failure = self._run_all([Fixed(saved.test_name, "small", partial(load, saved))])
            if failure:
                return failure
            if saved.failed_before and self._report.tests > before:
                shelf.mark_passed(saved)
                self._report.note("now-passes", _NOW_PASSES.fill(path=printable(str(saved.path))))
        return None

    def _search(self, small: Sequence[Fixed], seconds: float) -> Finding | None:
        examinee, report = self._examinee, self._report
        examinee.warm_up(self._small_outcomes[-3:])
        search = Search(examinee, self._lanes, lambda n: self._tell(_SEARCHING.fill(cases=n)))
        failure = search.run(
            [test for each in small if (test := each.load())], report.seed, seconds
        )
        report.search_cases, report.search_seconds = search.cases, search.seconds
        report.search_was_warm = examinee.is_warm
        return self._settled(failure)

    def _run_all(self, tests: Sequence[Fixed]) -> Finding | None:
        def run(fixed: Fixed, stop: Stop) -> Outcome | None:
            test = fixed.load()
            if test is None or hash(test.input) in self._done:
                return None
            outcome = self._examinee.cold(test, stop=stop)
            return (
                outcome if outcome.verdict != "AC" or fixed.kind != "large" else _lightened(outcome)
            )

        waiting = deque(tests)
        while waiting:
            lanes, failure = min(self._lanes, len(waiting)), None
            with closing(in_parallel(run, list(waiting), lanes, self._examinee.stop)) as outcomes:
                for outcome in outcomes:
                    waiting.popleft()
                    self._tell(_TESTING.fill(number=len(tests) - len(waiting), total=len(tests)))
                    if outcome and outcome.verdict != "AC":
                        failure = outcome
                        break
                    self._count(outcome)
            if finding := self._settled(failure):
                return finding
        return None

    def _settled(self, failure: Outcome | None) -> Finding | None:
        if failure is None:
            return None
        finding = settle(self._examinee, failure, self._small_outcomes[-3:], self._tell)
        if finding.outcome.verdict == "AC":  # a time-out that did not repeat with the floor alone
            self._count(finding.outcome)
            return None
        self._report.tests += 1
        return finding

    def _count(self, outcome: Outcome | None) -> None:
        if outcome is None or outcome.run is None:
            return
        report = self._report
        report.tests += 1
        if outcome.test.input:
            self._done.add(hash(outcome.test.input))
        if 0 < len(outcome.test.input) < _SMALL_BYTES:
            self._small_outcomes.append(outcome)
        if outcome.run.cpu_seconds >= (report.cpu_seconds or 0):
            report.cpu_seconds, self._slowest = outcome.run.cpu_seconds, outcome
        report.memory_mb = max(report.memory_mb or 0, outcome.run.memory_mb)


def _lightened(passed: Outcome) -> Outcome:
    """Without its megabytes of text, which would pile up while an earlier test is still running."""
    assert passed.run is not None
    return Outcome(Test(passed.test.name, b"", b""), "AC", run=passed.run._replace(output=b""))
