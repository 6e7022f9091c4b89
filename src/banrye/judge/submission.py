"""Judging one learner's file from start to end."""

import os
import re
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from banrye.decoding import decode
from banrye.errors import BanryeError, UsageError, system_fault
from banrye.home.cache import is_whole
from banrye.judge import choosing
from banrye.judge.concluding import conclude
from banrye.judge.examining import Examination
from banrye.judge.placing import NO_CLUE, Placement, place
from banrye.judge.platform_notes import compiler_notes, refuse_if_lacking_here
from banrye.judge.report import Report
from banrye.judge.saved import Shelf
from banrye.judge.site_notes import site_notes
from banrye.judge.workshop import Workshop
from banrye.runner.adapting import adapt
from banrye.runner.building import CompileError, Program
from banrye.runner.java_source import from_ascii
from banrye.runner.languages import Language
from banrye.runner.toolchains import ToolchainError
from banrye.subjects import Subject, SubjectError
from banrye.text import Text, plain

MAX_SOURCE_BYTES = 1 << 20
_MOST_MESSAGE_CHARACTERS = 4000

_BUILDING = Text("빌드하는 중", "building")
_UNREADABLE = Text("파일을 읽을 수 없습니다({why}).", "The file cannot be read ({why}).")
NOT_SOURCE = Text(
    "소스 코드가 아닌 것 같습니다(1 MB를 넘거나 이진 파일).",
    "This is no source file: it is binary, or over 1 MB.",
)
_NO_LANGUAGE = Text(
    "확장자로 언어를 알 수 없습니다. --language로 알려 주세요: {names}",
    "The extension names no language. Use --language with one of: {names}",
)
_UNPLACED = Text(
    "어느 문제인지 알 수 없습니다({why}). --problem으로 알려 주세요.",
    "Cannot tell the problem ({why}). Name it with --problem.",
)
_UNSUPPORTED = Text(
    "{why}. `banrye list`에 있는 문제라면 --problem으로 알려 주세요. 그 밖의 문제는 `banrye pack add`나 --reference로 채점합니다.",
    "Not judged, because {why}. If `banrye list` has it, name it with --problem. Other problems need `banrye pack add` or --reference.",
)
_NO_TESTS = Text("돌릴 수 있는 테스트가 하나도 없습니다.", "There is no test that could be run.")
_BUG = Text("banrye의 버그입니다: {why}", "This is a bug in banrye: {why}")


class Request(NamedTuple):
    """How to judge. `subject` and `language` are inferred where they are None."""

    subject: Subject | None = None
    language: Language | None = None
    search_seconds: float = 3
    seed: int = 0
    lanes: int = 1


class _NotJudgedError(UsageError):
    def __init__(self, code: str, text: Text) -> None:
        super().__init__(text)
        self.code = code


def judge_file(
    workshop: Workshop,
    path: Path,
    request: Request,
    tell: Callable[[Text], None] = lambda text: None,
    content: bytes | None = None,
) -> Report:
    """Never raises for one file's sake. With `content`, the path is only a name."""
    report = Report(str(path), seed=request.seed)
    try:
        source = report.source = _source(path, content)
        where = Path(os.path.abspath(path)) if content is None else path
        try:
            _Judging(workshop, where, source, request, report, tell, may_start_over=True).run()
        except FileNotFoundError:  # another run cleared or trimmed the cache under this one
            report = Report(str(path), source, seed=request.seed)
            _Judging(workshop, where, source, request, report, tell, may_start_over=False).run()
    except _NotJudgedError as refusal:
        report.verdict = "SKIP"
        report.note(refusal.code, refusal.text)
    except Exception as error:
        if os.environ.get("BANRYE_DEBUG") and not isinstance(error, BanryeError):
            raise
        report.verdict, report.counterexample = "ERROR", None
        report.note(*_our_fault(error))
    return report


def _our_fault(error: Exception) -> tuple[str, Text]:
    if isinstance(error, ToolchainError):
        return "no-toolchain", error.text
    if isinstance(error, BanryeError):
        return "problem-fault" if isinstance(error, SubjectError) else "machine", error.text
    if isinstance(error, OSError):
        return "machine", system_fault(error)
    return "bug", _BUG.fill(why=repr(error))


def _source(path: Path, content: bytes | None) -> str:
    if content is None:
        try:
            with open(path, "rb") as file:
                content = file.read(MAX_SOURCE_BYTES + 1)
        except OSError as error:
            raise _NotJudgedError("unreadable", _UNREADABLE.fill(why=error.strerror)) from None
    source = decode(content).removesuffix("\x1a")
    if len(content) > MAX_SOURCE_BYTES or "\0" in source:
        raise _NotJudgedError("not-source", NOT_SOURCE)
    return source


class _Judging(NamedTuple):
    workshop: Workshop
    path: Path
    source: str
    request: Request
    report: Report
    tell: Callable[[Text], None]
    may_start_over: bool

    def run(self) -> None:
        toolbox, report = self.workshop.toolbox, self.report
        language = self.request.language or toolbox.language_of(self.path, self.source)
        if language is None:
            raise _NotJudgedError(
                "no-language", _NO_LANGUAGE.fill(names=", ".join(toolbox.languages))
            )
        report.language = language.name
        placement = self._placement()
        report.problem = placement.candidates[0] if placement.certain else None
        self.tell(_BUILDING)
        try:
            program = toolbox.build(self.source, language)
        except CompileError as error:
            self._did_not_compile(language, str(error))
        else:
            self._examine(program, self._subject(program, placement))
        if report.line:
            report.line_text = "".join(self.source.split("\n")[report.line - 1 : report.line])[:300]

    def _placement(self) -> Placement:
        if self.request.subject:
            return Placement([self.request.subject.id], True, plain(""))
        placement = place(self.path.parts, self.source, self.workshop.library)
        if not placement.candidates:
            for moved in self.workshop.library.packs.warnings():
                raise _NotJudgedError("pack-missing", moved)
            wording = _UNPLACED if placement.reason == NO_CLUE else _UNSUPPORTED
            raise _NotJudgedError("unplaced", wording.fill(why=placement.reason))
        return placement

    def _subject(self, program: Program, placement: Placement) -> Subject:
        if self.request.subject:
            return self.request.subject
        candidates = list(map(self.workshop.library.subject, placement.candidates))
        if placement.certain:
            return candidates[0]
        chosen = choosing.best_fitting(candidates, partial(self.workshop.examinee, program))
        if chosen is None:
            names = ", ".join(placement.candidates)
            raise _NotJudgedError(
                "unplaced", choosing.UNDECIDED.fill(candidates=names, why=placement.reason)
            )
        self.report.note(
            "guessed-problem", choosing.GUESSED.fill(problem=chosen.id, why=placement.reason)
        )
        return chosen

    def _did_not_compile(self, language: Language, message: str) -> None:
        adapted, report = adapt(self.source, language), self.report
        refuse_if_lacking_here(message)
        report.notes += compiler_notes(self.workshop.toolbox, language, adapted.code)
        name = from_ascii(adapted.file_name)
        line = re.search(
            rf'{re.escape(name)}(?::|", line )(\d+)(?!.*(?:note|required from))', message
        )
        report.verdict, report.line = "CE", int(line[1]) if line else None
        report.compiler_message = message[:_MOST_MESSAGE_CHARACTERS].replace(name, self.path.name)
        report.notes += site_notes(adapted, language, None)

    def _examine(self, program: Program, subject: Subject) -> None:
        report, request = self.report, self.request
        report.problem = subject.id
        report.notes += site_notes(program.source, program.language, subject.site)
        if any(habit.code == "no-main" for habit in program.source.habits):
            report.verdict = "CE"
            return
        shelf = Shelf(subject.id, str(self.path))
        with closing(self.workshop.examinee(program, subject)) as examinee:
            report.limit_seconds, report.limit_mb = examinee.allowance[:2]
            subject.prepare(self.tell)
            examination = Examination(examinee, report, request.lanes, self.tell)
            finding = examination.first_failure(shelf, request.search_seconds)
            if finding and self.may_start_over and not is_whole(program.folder):
                raise FileNotFoundError(program.folder)
            if finding:
                conclude(self.workshop, examinee, finding, shelf, report, self.tell)
            elif report.tests or report.search_cases:
                report.verdict = "AC"
            else:
                raise SubjectError(_NO_TESTS)
        report.notes += subject.remarks
        if report.verdict in ("WA", "RE") and report.tests == 1 and report.mistake is None:
            self._look_for_misfiling(program, subject)

    def _look_for_misfiling(self, program: Program, subject: Subject) -> None:
        library = self.workshop.library
        if library.is_builtin(subject.id):
            every = sorted(library.builtin_subjects(), key=lambda other: other.id != subject.id)
            solved = choosing.other_problem_solved(every, partial(self.workshop.examinee, program))
            if solved and solved.id != subject.id:
                self.report.note("misfiled", choosing.MISFILED.fill(problem=solved.id))
