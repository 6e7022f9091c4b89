"""Judging one file: every stage in order, each taking frozen values and returning one."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from banrye.base.home.cache import CacheLostError, is_whole
from banrye.base.progress import OnProgress, Progress, Step, ignore_progress
from banrye.judge import reports
from banrye.judge.confirm import confirm
from banrye.judge.debug_prints import KEPT, has_only_new_prints, line_hashes
from banrye.judge.diagnose import diagnose
from banrye.judge.diagnose.checks import warnings_after_pass
from banrye.judge.diagnose.compile_error import diagnose_compile_error
from banrye.judge.diagnose.efficiency import efficiency_notes
from banrye.judge.find_failure import Tally, find_failure
from banrye.judge.grading.outcome import Finding
from banrye.judge.grading.workspace import Workspace
from banrye.judge.identify import candidates_for, expected_call, identify
from banrye.judge.identify.placement import Placement
from banrye.judge.minimise import minimise
from banrye.judge.report import Report
from banrye.judge.request import Request, Submission, language_of, read_source, source_text
from banrye.judge.saved import Counterexamples
from banrye.languages.families import family_of
from banrye.languages.program import CompileError


def _judge(
    workspace: Workspace,
    submission: Submission,
    request: Request,
    blank: Report,
    on_progress: OnProgress,
    may_start_over: bool,
) -> Report:
    path, source, language, problem = submission
    on_progress(Progress(Step.BUILDING))
    if not isinstance(problem, Placement):
        problem.answerer.prepare("nothing", ignore_progress)
    call = expected_call(workspace, source, language, problem)
    blank = replace(blank, confined=workspace.toolbox.toolchain(language).confined)
    if request.lanes > 1:
        workspace.toolbox.start_checked_build(source, language, call)
    try:
        program = workspace.toolbox.build(source, language, call=call)
    except CompileError as error:
        return reports.not_compiled(blank, diagnose_compile_error(path, source, language, error))
    identity = identify(workspace, program, problem)
    program = workspace.adapted(identity.program, identity.subject)
    counterexamples, tally = Counterexamples(identity.subject.id, str(path)), Tally()
    with closing(workspace.grader(program, identity.subject)) as grader:
        if request.lanes > 1 and request.search_seconds:
            grader.start_early()
        begun = reports.begun(blank, identity, grader)
        while (tally := find_failure(grader, counterexamples, request, tally, on_progress)).failure:
            if is_debugging := has_only_new_prints(
                counterexamples.lines_that_failed(tally.failure.test), source
            ):
                smallest = Finding(tally.failure, notes=(KEPT,))
            else:
                smallest = minimise(grader, tally.failure, tally.small_passes, on_progress)
            finding = confirm(grader, smallest, on_progress)
            if finding.outcome.verdict == "AC":  # a busy machine's doing: go on with the tests
                tally = tally.with_failure_passed(finding.outcome)
                continue
            if may_start_over and not is_whole(program.folder):
                raise CacheLostError
            diagnosis = diagnose(
                workspace, grader, finding, path, tally.tests, tally.search.seconds, on_progress
            )
            kept = counterexamples.keep(finding.outcome.test)
            if not is_debugging:
                counterexamples.keep_lines(finding.outcome.test, line_hashes(source))
            return reports.failed(begun, grader, tally, finding, kept, diagnosis)
        warnings = warnings_after_pass(grader, request.seed, on_progress)
        warnings += efficiency_notes(grader, tally.passes.values())
        return reports.passed(begun, grader, tally, warnings)


def judge_submission(
    workspace: Workspace,
    submission: Submission,
    request: Request,
    blank: Report,
    on_progress: OnProgress,
) -> Report:
    try:
        if isinstance(submission.problem, Placement) and (certain := submission.certain_problem):
            submission = submission._replace(problem=workspace.problems.subject(certain))
        elif not isinstance(submission.problem, Placement):
            submission = submission._replace(problem=submission.problem.renewed())
        try:
            return _judge(workspace, submission, request, blank, on_progress, may_start_over=True)
        except (CacheLostError, FileNotFoundError):  # another run cleared or trimmed the cache
            return _judge(workspace, submission, request, blank, on_progress, may_start_over=False)
    except Exception as error:
        return reports.not_judged(blank, error)


def judge_file(
    workspace: Workspace,
    path: Path,
    request: Request,
    on_progress: OnProgress = ignore_progress,
    content: bytes | None = None,
    judge: Callable[
        [Workspace, Submission, Request, Report, OnProgress], Report
    ] = judge_submission,
) -> Report:
    """Never raises for one file's sake. With `content`, the path is only a name."""
    blank = Report(str(path), seed=request.seed)
    try:
        source = read_source(path) if content is None else source_text(content, path.name)
        path = Path(os.path.abspath(path)) if content is None else path
        language = request.language or language_of(workspace, path, source)
        blank = replace(
            blank, source=source, language=language.name, lexer=family_of(language).lexer
        )
        problem = request.subject or candidates_for(path, source, language, workspace.problems)
        submission = Submission(path, source, language, problem)
        blank = replace(blank, problem=submission.certain_problem)
        return judge(workspace, submission, request, blank, on_progress)
    except Exception as error:
        return reports.not_judged(blank, error)
