"""A report, or a folder's summary, as a terminal shows it."""

import re
import shlex
import sys
from collections import Counter

from rich.console import Console
from rich.text import Text as Styled

from banrye.cli.console import own_command, say
from banrye.cli.screen import screen, table
from banrye.explain import can_draw
from banrye.judge.report import VERDICT_WORDS, Counterexample, Report
from banrye.judge.telling import MINIMALITY, crash_in_words, tried_in_words, witness_in_words
from banrye.subjects.outputs import Excerpt
from banrye.text import Text, printable

_MOST_LINES, _MOST_COLUMNS = 20, 76
_COLOURS = {"AC": "green", "SKIP": "bright_black", "ERROR": "yellow"}
_VISIBLE = str.maketrans({" ": "·", "\n": "¶", "\t": "→", "\r": "←"})

_USED = Text(
    "시간 {seconds:.2f}초 / {limit_seconds:g}초   메모리 {mb:.1f} MB / {limit_mb:g} MB",
    "time {seconds:.2f} s / {limit_seconds:g} s   memory {mb:.1f} MB / {limit_mb:g} MB",
)
_DIFFERENCE = Text(
    "처음 다른 곳: {word:,}번째 값, 내 출력의 {line:,}번째 줄 (· 공백, ¶ 줄바꿈)",
    "First difference: value {word:,}, on your line {line:,} (· space, ¶ newline)",
)
_MORE_HINTS = Text(
    "힌트 {next}/{total} 보기: --hint {next}", "For hint {next} of {total}: --hint {next}"
)
_EXPECTED, _ACTUAL = Text("정답", "Expected"), Text("내 출력", "Yours")


def print_report(report: Report, hints: int) -> None:
    out = screen()
    out.soft_wrap = True
    verdict = Styled(f"{say(VERDICT_WORDS[report.verdict])} ({report.verdict})", _style(report))
    details = filter(None, [printable(report.file), report.problem, report.language])
    out.print(verdict, " " + "  ".join(details))
    if report.cpu_seconds is not None:
        used = {"seconds": report.cpu_seconds, "mb": report.memory_mb}
        out.print(
            say(_USED.fill(limit_seconds=report.limit_seconds, limit_mb=report.limit_mb, **used))
        )
    if report.limit_seconds and report.verdict != "ERROR":
        out.print(say(tried_in_words(report)))
    if report.compiler_message:
        _block(out, Text("컴파일러의 메시지", "The compiler says"), report.compiler_message, 200)
    if report.crash:
        _block(out, Text("이유", "Reason"), say(crash_in_words(report.crash)), 200)
    if report.line and not report.compiler_message:
        out.print(f"  {report.line} | {printable((report.line_text or '').strip())}", style="bold")
    if report.counterexample:
        _print_counterexample(out, report.counterexample)
    if report.notes and report.verdict != "ERROR":
        out.print()
        for note in report.notes:
            out.print(Styled("* ", "yellow") + Styled(say(note.text)))
    for number, hint in enumerate(report.hints[:hints], 1):
        _block(out, Text("힌트 {n}", "Hint {n}").fill(n=number), say(hint), 400)
    _print_next_steps(out, report, hints)


def _print_counterexample(out: Console, found: Counterexample) -> None:
    heading = Text("반례 입력: {how}", "Counterexample: {how}")
    _block(
        out,
        heading.fill(how=MINIMALITY[found.minimality].fill(test=printable(found.test))),
        found.input,
    )
    is_short = all(_fits(text) for text in (found.expected, found.actual))
    if is_short or not found.difference:
        _block(out, _EXPECTED, found.expected)
        _block(out, _ACTUAL, found.actual)
    differs_unseen = found.expected.split() == found.actual.split() or len(found.expected) > 30
    if found.difference and (differs_unseen or not is_short):
        word, expected, actual = found.difference
        out.print("\n" + say(_DIFFERENCE.fill(word=word, line=actual.line)), style="bold cyan")
        out.print(Styled(f"  {say(Text('정답   ', 'expected'))} ") + _excerpt(expected, "green"))
        out.print(Styled(f"  {say(Text('내 출력', 'yours   '))} ") + _excerpt(actual, "red"))
    if proof := witness_in_words(found.witness):
        _block(out, Text("정답의 근거", "Why that is the answer"), say(proof), 400)


def _print_next_steps(out: Console, report: Report, hints: int) -> None:
    saved_to = report.counterexample and report.counterexample.saved_to
    if saved_to:
        out.print("\n" + say(Text("저장한 곳: ", "Saved to: ")) + printable(str(saved_to)))
    if hints < len(report.hints):
        out.print(say(_MORE_HINTS.fill(next=hints + 1, total=len(report.hints))))
    elif report.hints:
        out.print(say(Text("힌트는 여기까지입니다.", "That is the last hint.")))
    if saved_to and report.problem and can_draw(report.problem, saved_to):
        out.print(say(Text("정답이 나오는 과정 보기:", "To see how the answer comes about:")))
        out.print(
            "  "
            + printable(shell_words(*_exact_command(), "explain", report.problem, str(saved_to)))
        )


def _exact_command() -> list[str]:
    as_module = sys.argv[0].endswith("__main__.py") and own_command() == ["banrye"]
    return [sys.orig_argv[0], "-m", "banrye"] if as_module else own_command()


def shell_words(*words: str) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    # Double quotes suit cmd and PowerShell alike, and no Windows path can hold one.
    return " ".join(word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"' for word in words)


def _fits(text: str) -> bool:
    lines = text.rstrip().split("\n")
    return len(lines) <= _MOST_LINES and max(map(len, lines)) <= _MOST_COLUMNS


def _block(out: Console, heading: Text, text: str, columns: int = _MOST_COLUMNS) -> None:
    out.print("\n" + say(heading), style="bold cyan")
    lines = text.replace("\r\n", "\n").rstrip().expandtabs(4).split("\n")
    if lines == [""]:
        out.print("  " + say(Text("(없음)", "(nothing)")), style="dim")
        return
    shown = (
        lines
        if len(lines) <= _MOST_LINES
        else lines[: _MOST_LINES // 2 if columns == _MOST_COLUMNS else _MOST_LINES]
    )
    for line in shown:
        out.print("  " + printable(line, columns))
    if len(shown) < len(lines):
        out.print("  …", style="dim")


def _excerpt(excerpt: Excerpt, colour: str) -> Styled:
    before, after = excerpt.text[: excerpt.at], excerpt.text[excerpt.at :]
    word = "".join(after.split()[:1]) if after[:1].strip() else ""
    before, marked, rest = (
        printable(part.translate(_VISIBLE)) for part in (before[-24:], word, after[len(word) : 30])
    )
    return Styled.assemble(before, (f"[{marked}]", f"bold {colour}"), rest)


def _style(report: Report) -> str:
    return "bold " + _COLOURS.get(report.verdict, "red")


class Summary:
    """One table for many files. It keeps a row of each, not the whole report."""

    def __init__(self) -> None:
        self.verdicts: Counter[str] = Counter()
        headings = ("파일", "File"), ("문제", "Problem"), ("결과", "Verdict"), ("내용", "Details")
        self._table = table(*(Text(*heading) for heading in headings))

    def add(self, report: Report) -> None:
        self.verdicts[report.verdict] += 1
        verdict = Styled(report.verdict, _style(report))
        guessed = "?" if any(note.code == "guessed-problem" for note in report.notes) else ""
        problem = (report.problem or "") + guessed
        self._table.add_row(printable(report.file), problem, verdict, self._details(report))

    def print(self) -> None:
        out = screen()
        out.print(self._table)
        out.print(
            "\n" + ", ".join(f"{verdict} {n:,}" for verdict, n in self.verdicts.most_common())
        )
        legend = Text(
            "SKIP은 채점하지 않은 파일, ?는 예제로 추측한 문제입니다. 자세히 보려면 `banrye judge 파일`",
            "A ? marks a problem that the examples chose. For a full report: `banrye judge FILE`",
        )
        out.print(say(legend), style="dim")

    def _details(self, report: Report) -> str:
        if report.counterexample:
            given = printable(" / ".join(report.counterexample.input[:80].splitlines()), 36)
            return say(Text("입력: ", "input: ")) + given
        if report.verdict == "AC":
            used = Text("{seconds:.2f}초, {mb:.0f} MB", "{seconds:.2f} s, {mb:.0f} MB")
            return say(used.fill(seconds=report.cpu_seconds or 0, mb=report.memory_mb or 0))
        if report.verdict == "CE" and report.line:
            return say(Text("{line}번째 줄", "line {line}").fill(line=report.line))
        return say(report.notes[-1].text) if report.notes else ""
