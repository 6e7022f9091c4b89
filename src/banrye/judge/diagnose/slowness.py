"""Why a program is too slow: how its time grows, and whether PyPy would pass."""

import time
from functools import partial

from banrye.base.errors import MachineError
from banrye.base.notes import Note
from banrye.base.sites import site_named
from banrye.base.text import Text, printable
from banrye.judge.diagnose.diagnosis import Diagnosis
from banrye.judge.grading.grader import Grader
from banrye.judge.grading.outcome import ColdOutcome
from banrye.judge.grading.workspace import Workspace
from banrye.languages.program import CompileError
from banrye.languages.toolchains import ToolchainError
from banrye.problems.subjects import Test
from banrye.process.tasks import cores, in_parallel

_MEASURABLE_SECONDS = 0.02
_GROWTH_SECONDS = 2.0

_CLOSE = Text(
    "시간이 아슬아슬합니다: '{test}' 테스트에서 {seconds:.1f}초(제한 {limit:g}초). 사이트에서는 결과가 다를 수 있습니다.",
    "Close: {seconds:.1f} s against {limit:g} s on the test '{test}'. The site may decide otherwise.",
)
_GROWTH = Text(
    "크기가 2배가 되면 시간은 {ratio:.1f}배가 됩니다({small}: {small_seconds:.2f}초 → {large}: {large_seconds:.2f}초, 시작에 드는 시간 제외).",
    "{ratio:.1f}× the time for 2× the size ({small}: {small_seconds:.2f} s → {large}: {large_seconds:.2f} s, without start-up).",
)
_STEEP = Text(
    "{small}에서는 {small_seconds:.2f}초인데, 크기가 2배인 {large}에서는 {large_seconds:g}초가 지나도 끝나지 않았습니다.",
    "{small} takes {small_seconds:.2f} s, and {large}, 2× the size, over {large_seconds:g} s.",
)
_OFTEN = Text("(이 문제에서 흔한 경우) {hint}", "(A common cause in this problem) {hint}")
_PYPY_PASSES = Text(
    "PyPy3로는 이 입력을 {seconds:.1f}초에 통과합니다. --language pypy로 전부 채점해 보세요.",
    "PyPy3 passes this input in {seconds:.1f} s. Try every test with --language pypy.",
)
_PYPY_FAILS = Text(
    "PyPy3로도 이 입력을 통과하지 못합니다({verdict}).", "PyPy3 fails this input too ({verdict})."
)
_PYPY_SLOW = Text(
    "PyPy3로도 이 입력이 {seconds:.1f}초 안에 끝나지 않았습니다. 끝까지 재 보려면 --language pypy.",
    "PyPy3 did not finish this input in {seconds:.1f} s either. --language pypy gives it the full limit.",
)
_PYPY_MISSING = Text(
    "PyPy3가 없어서, PyPy3로는 통과할지 확인하지 못했습니다(`banrye doctor`).",
    "PyPy3 is not installed, so whether it would pass is unknown (`banrye doctor`).",
)


def close_call(outcome: ColdOutcome, limit: float) -> Note:
    name, seconds = printable(outcome.test.name), outcome.run.cpu_seconds
    return Note("close", _CLOSE.fill(test=name, limit=limit, seconds=seconds))


def slowness(workspace: Workspace, grader: Grader, test: Test, search_seconds: float) -> Diagnosis:
    spent = time.monotonic() - grader.created_at - search_seconds
    studies = (
        partial(_growth, grader, test),
        partial(_would_pypy_pass, workspace, spent, grader, test),
    )
    notes = in_parallel(lambda study: study(), studies, cores())
    usual = [each for each in grader.subject.mistakes() if each.verdict == "TLE" and not each.trap]
    hints = (_OFTEN.fill(hint=hint) for each in usual[:1] for hint in each.hints)
    return Diagnosis(tuple(filter(None, notes)), tuple(hints))


def _growth(grader: Grader, slow: Test) -> Note | None:
    """The same shape at doubling sizes, until one takes long enough to measure well."""
    timings: list[tuple[str, float]] = []
    for step in range(12, -1, -1):
        resized = grader.subject.inputs.resized(slow, 2**-step)
        if resized is None:
            continue
        test, size = resized
        if timings and size == timings[-1][0]:
            continue
        outcome = grader.cold(test, _GROWTH_SECONDS)
        if outcome.verdict == "TLE":
            return growth_note(timings, timed_out_at=size)
        timings.append((size, outcome.run.cpu_seconds))
        if outcome.run.cpu_seconds > _GROWTH_SECONDS / 4:
            break
    return growth_note(timings, timed_out_at=None)


def growth_note(timings: list[tuple[str, float]], timed_out_at: str | None) -> Note | None:
    """`timings` are each size in words with its seconds, from the smallest."""
    start_up = min((seconds for _, seconds in timings), default=0)
    if len(timings) > 2 and timings[-2][1] - start_up > _MEASURABLE_SECONDS:
        # Rounded first, so that the ratio is that of the times shown.
        (small, before), (large, after) = ((n, round(t - start_up, 2)) for n, t in timings[-2:])
        ratio = after / before
        figures = {"small": small, "small_seconds": before, "large": large, "large_seconds": after}
        # If time rose gently and then ran out, the last ratio would understate the growth.
        if not timed_out_at or 2 * ratio * after > _GROWTH_SECONDS:
            return Note("growth", _GROWTH.fill(ratio=ratio, **figures))
    if len(timings) < 2:
        return None
    if timed_out_at:
        (small, before), large, after = timings[-1], timed_out_at, _GROWTH_SECONDS
    elif timings[-1][1] > _GROWTH_SECONDS / 4:
        (small, before), (large, seconds) = timings[-2:]
        after = int(seconds * 10) / 10
    else:
        return None  # no size was slow
    return Note(
        "growth", _STEEP.fill(small=small, small_seconds=before, large=large, large_seconds=after)
    )


def _would_pypy_pass(
    workspace: Workspace, spent_seconds: float, grader: Grader, test: Test
) -> Note | None:
    """The learner has already waited for two time-outs, so PyPy gets at most one more limit."""
    faster = grader.family.faster_language(grader.program.language, site_named(grader.subject.site))
    if faster is None:
        return None
    try:
        program = workspace.toolbox.build(
            grader.program.source, workspace.toolbox.languages[faster]
        )
    except ToolchainError:
        return Note("pypy-unknown", _PYPY_MISSING)
    except MachineError:  # it is too old for this file
        return None
    except CompileError:
        return Note("pypy-fails", _PYPY_FAILS.fill(verdict="CE"))
    limit = grader.allowance.seconds
    seconds = min(max(3 * limit - spent_seconds, limit / 4), limit)
    outcome = workspace.grader(program, grader.subject).cold(test, seconds)
    if outcome.verdict == "TLE" and seconds < limit:
        return Note("pypy-fails", _PYPY_SLOW.fill(seconds=seconds))
    if outcome.verdict == "AC":
        return Note("pypy-passes", _PYPY_PASSES.fill(seconds=outcome.run.cpu_seconds))
    return Note("pypy-fails", _PYPY_FAILS.fill(verdict=outcome.verdict))
