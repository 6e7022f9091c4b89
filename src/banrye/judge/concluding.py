"""Writing a finding into the report: the counterexample, saved, and what it looks like."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from banrye.judge import diagnosing
from banrye.judge.examinee import Examinee
from banrye.judge.pacing import cores, in_parallel
from banrye.judge.platform_notes import platform_notes, refuse_if_lacking_here
from banrye.judge.report import MOST_SHOWN_BYTES, Counterexample, Report
from banrye.judge.saved import Shelf, save_elsewhere
from banrye.judge.settling import Finding
from banrye.judge.workshop import Workshop
from banrye.problems.mistakes import Mistake
from banrye.runner.building import CompileError
from banrye.runner.crashes import read_crash, with_sanitizers
from banrye.runner.toolchains import ToolchainError
from banrye.subjects import Remark, Test
from banrye.subjects.outputs import first_difference
from banrye.text import Text

_MOST_WITNESSED_BYTES = 1 << 14

_DIAGNOSING = Text("원인을 살펴보는 중", "looking for the cause")
_LOOKS_LIKE = Text(
    "흔한 실수와 증상이 같습니다: {looks}.", "It looks like a known mistake: {looks}."
)
_OFTEN = Text("(이 문제에서 흔한 경우) {hint}", "(A common cause in this problem) {hint}")
_NOT_SAVED = Text(
    "반례를 저장 폴더에 쓰지 못했습니다({why}).",
    "The counterexample could not be kept in the data folder ({why}).",
)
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


def conclude(
    workshop: Workshop,
    examinee: Examinee,
    finding: Finding,
    shelf: Shelf,
    report: Report,
    tell: Callable[[Text], None],
) -> None:
    outcome = finding.outcome
    assert outcome.run is not None
    refuse_if_lacking_here(outcome.run.errors)
    report.verdict = outcome.verdict
    report.cpu_seconds, report.memory_mb = outcome.run.cpu_seconds, outcome.run.memory_mb
    report.counterexample = _counterexample(examinee, finding, _save(shelf, outcome.test, report))
    report.notes += [*finding.remarks, *diagnosing.habits_in_output(outcome)]
    report.notes += platform_notes(examinee.program, outcome)
    report.hints = [diagnosing.GENERAL_HINTS[outcome.verdict]]
    tell(_DIAGNOSING)
    if outcome.verdict == "RE":
        crash = read_crash(examinee.program, outcome.run)
        caps = examinee.allowance.caps(len(outcome.test.answer))
        report.crash = with_sanitizers(
            examinee.program, crash, outcome.test.input, caps, examinee.stop
        )
        report.line = report.crash.line
    if finding.is_slow:
        spent = time.monotonic() - examinee.created_at - report.search_seconds
        studies = (
            partial(diagnosing.growth, examinee, outcome.test),
            partial(_would_pypy_pass, workshop, spent, examinee, outcome.test),
        )
        found = in_parallel(lambda study, _: study(), studies, cores(), examinee.stop)
        report.notes += filter(None, found)
        slow = (
            each for each in examinee.subject.mistakes() if each.verdict == "TLE" and not each.trap
        )
        report.hints += [_OFTEN.fill(hint=hint) for each in islice(slow, 1) for hint in each.hints]
    elif len(outcome.test.input) < _MOST_WITNESSED_BYTES:
        mistake = diagnosing.resembled_mistake(
            examinee, outcome, lambda mistake: _examinee_for(workshop, examinee, mistake)
        )
        if mistake:
            report.note("known-mistake", _LOOKS_LIKE.fill(looks=mistake.looks))
            report.hints, report.mistake = mistake.hints, mistake.path.stem


def _save(shelf: Shelf, test: Test, report: Report) -> Path | None:
    try:
        return shelf.save(test)
    except OSError as error:
        report.note("not-saved", _NOT_SAVED.fill(why=error.strerror))
    with suppress(OSError):
        return save_elsewhere(test)
    return None


def _counterexample(examinee: Examinee, finding: Finding, saved_to: Path | None) -> Counterexample:
    outcome, test = finding.outcome, finding.outcome.test
    texts = test.input, test.answer, outcome.output
    given, expected, actual = (text[:MOST_SHOWN_BYTES].decode(errors="replace") for text in texts)
    differs = outcome.verdict in ("WA", "PE")
    return Counterexample(
        test.name,
        given,
        expected,
        actual,
        truncated=max(map(len, texts)) > MOST_SHOWN_BYTES,
        minimality=finding.minimality,
        saved_to=saved_to,
        difference=first_difference(test.answer, outcome.output) if differs else None,
        witness=examinee.subject.witness(test) if len(test.input) < _MOST_WITNESSED_BYTES else None,
    )


def _examinee_for(workshop: Workshop, learner: Examinee, mistake: Mistake) -> Examinee | None:
    """None for one in a compiled language that the learner is not using."""
    language = workshop.toolbox.language_of(mistake.path)
    if language is None or language.family not in ("python", learner.program.language.family):
        return None
    try:
        program = workshop.toolbox.build(mistake.path.read_text(encoding="utf-8"), language)
    except (ToolchainError, CompileError):
        return None
    return workshop.examinee(program, learner.subject)


def _would_pypy_pass(
    workshop: Workshop, spent_seconds: float, examinee: Examinee, test: Test
) -> Remark | None:
    """The learner has waited out the limit twice by now, so PyPy gets what is left of a third."""
    if examinee.program.language.name != "python" or examinee.subject.site == "swea":
        return None
    try:
        program = workshop.toolbox.build(
            examinee.program.source.text, workshop.toolbox.languages["pypy"]
        )
    except ToolchainError:
        return Remark("pypy-unknown", _PYPY_MISSING)
    except CompileError:
        return Remark("pypy-fails", _PYPY_FAILS.fill(verdict="CE"))
    limit = examinee.allowance.seconds
    seconds = min(max(3 * limit - spent_seconds, limit / 4), limit)
    outcome = workshop.examinee(program, examinee.subject).cold(test, seconds)
    if outcome.verdict == "TLE" and seconds < limit:
        return Remark("pypy-fails", _PYPY_SLOW.fill(seconds=seconds))
    if outcome.verdict == "AC" and outcome.run:
        return Remark("pypy-passes", _PYPY_PASSES.fill(seconds=outcome.run.cpu_seconds))
    return Remark("pypy-fails", _PYPY_FAILS.fill(verdict=outcome.verdict))
