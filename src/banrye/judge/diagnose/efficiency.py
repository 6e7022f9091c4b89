"""A pass where the site also has efficiency tests, whose limit is unpublished.

Such a program is only said to be slow if its time grows faster than that of our solution.
"""

import time
from collections.abc import Iterable

from banrye.base.notes import Note
from banrye.base.text import Text
from banrye.judge.grading.grader import Grader
from banrye.judge.grading.outcome import ColdOutcome
from banrye.problems.subjects import Test

_WORTH_A_LOOK_SECONDS = 0.6
_PORTION = 0.25
_STEEPER = 2.2  # how much faster than ours its time must grow; quadratic against linear gives 4
_LEAST_SECONDS = 0.02

_STEEP = Text(
    "효율성 테스트에서는 시간 초과가 날 수 있습니다. 크기를 4배로 하면({small} → {large}) 시간이 {theirs:.0f}배({seconds:.1f}초)가 되는데, banrye의 풀이는 {ours:.0f}배가 됩니다. 그 테스트의 제한은 공개되어 있지 않아, 늘어나는 정도만 비교했습니다.",
    "It may time out in the site's efficiency tests. At 4× the size ({small} → {large}) its time grows {theirs:.0f}× (to {seconds:.1f} s), and ours {ours:.0f}×. Their limit is unpublished, so only growth was compared.",
)


def efficiency_notes(grader: Grader, passes: Iterable[ColdOutcome]) -> list[Note]:
    runs = sorted(passes, key=lambda each: each.run.cpu_seconds)
    if not (grader.subject.has_efficiency_tests and runs):
        return []
    start_up, slowest = runs[0].run.cpu_seconds, runs[-1]
    if slowest.run.cpu_seconds - start_up < _WORTH_A_LOOK_SECONDS:
        return []
    inputs, name = grader.subject.inputs, slowest.test.name
    if not (
        test := next((each.load() for each in inputs.fixed_tests() if each.name == name), None)
    ):
        return []
    small, large = (inputs.resized(test, portion) for portion in (_PORTION, 1))
    if not (small and large):
        return []
    seconds = min(slowest.run.cpu_seconds, grader.cold(large[0], alone=True).run.cpu_seconds)
    before = grader.cold(small[0], alone=True).run.cpu_seconds
    theirs = (seconds - start_up) / max(before - start_up, _LEAST_SECONDS)
    ours = _our_seconds(grader, large[0]) / _our_seconds(grader, small[0])
    if theirs < _STEEPER * max(ours, 1 / _PORTION):
        return []
    figures = {"theirs": theirs, "ours": ours, "seconds": seconds}
    return [Note("growth", _STEEP.fill(small=small[1], large=large[1], **figures))]


def _our_seconds(grader: Grader, test: Test) -> float:
    started = time.perf_counter()
    grader.subject.inputs.test_for(test.name, test.input)
    return time.perf_counter() - started
