"""Parts of a report in words, for the terminal and the pages alike."""

from typing import Any

from banrye.judge.report import Report
from banrye.runner.crashes import Crash
from banrye.text import Text, plain, printable

MINIMALITY = {
    "proven": Text(
        "가장 작은 입력(더 작은 입력은 모두 돌려 봤습니다)",
        "the smallest (every smaller input was run)",
    ),
    "local": Text(
        "최대한 줄인 입력(더 작은 반례가 있을 수도 있습니다)", "no single step makes it smaller"
    ),
    "none": Text("'{test}' 테스트에서 나온 입력", "from the test '{test}'"),
}
_FIXED = Text("고정 테스트 {tests:,}개", "{tests:,} fixed test(s)")
_SEARCHED = Text(
    "{fixed}와 자동 생성한 입력 {cases:,}개({seconds:.1f}초, 시드 {seed})",
    "{fixed} and {cases:,} generated input(s) ({seconds:.1f} s, seed {seed})",
)
_PASSED = Text("{tried}에서 틀린 곳을 찾지 못했습니다.", "No failure in {tried}.")
_TRIED = Text("처음 틀릴 때까지 돌린 것: {tried}", "Up to the first failure: {tried}.")

_BAD_INDEX = Text("범위를 벗어난 인덱스", "an index out of range")
_TOO_DEEP = Text("너무 깊은 재귀", "recursion that goes too deep")
_EMPTY = Text(
    "빈 자료 구조에서 꺼내거나, 없는 입력을 읽음",
    "taking from something empty, or reading past the input",
)
_BAD_NUMBER = Text("입력을 수로 바꾸지 못함", "text that could not be read as a number")
_BY_ZERO = Text("0으로 나눔", "division by zero")
_MEANINGS = {
    "SIGSEGV": Text(
        "잘못된 메모리 접근: 배열 범위, 빈 컨테이너, 너무 깊은 재귀",
        "a bad memory access: an index, an empty container or deep recursion",
    ),
    "SIGABRT": Text(
        "처리하지 않은 예외, 또는 망가진 메모리", "an uncaught exception, or damaged memory"
    ),
    "NullPointerException": Text("null을 사용함", "use of null"),
    "EOFError": Text("입력이 끝났는데 더 읽음", "reading past the end of the input"),
    **dict.fromkeys(("SIGFPE", "ZeroDivisionError", "ArithmeticException"), _BY_ZERO),
    **dict.fromkeys(
        ("IndexError", "ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException"), _BAD_INDEX
    ),
    **dict.fromkeys(("RecursionError", "StackOverflowError", "StackOverflow"), _TOO_DEEP),
    **dict.fromkeys(("EmptyStackException", "NoSuchElementException"), _EMPTY),
    **dict.fromkeys(("NumberFormatException", "InputMismatchException"), _BAD_NUMBER),
}
_NOT_ZERO = Text("0이 아닌 종료 코드", "a non-zero exit code")
_WITNESS_NAMES = {
    "route": Text("경로(행, 열)", "route (row, column)"),
    "broken_wall": Text("부순 벽", "broken wall"),
    "rungs": Text("추가할 가로선(a, b)", "rungs to add (a, b)"),
    "columns": Text("케이스마다 쏠 열", "columns to shoot, by case"),
    "positions": Text("답이 있는 자리", "where each answer stands"),
    "broken_walls": Text("부순 벽", "broken walls"),
    "new_walls": Text("새로 세울 벽(행, 열)", "walls to build (row, column)"),
    "kept_shops": Text("남길 치킨집(행, 열)", "shops to keep (row, column)"),
    "eaten": Text("먹는 순서(행, 열)", "fish in the order eaten (row, column)"),
    "cleaned": Text("청소하는 순서(행, 열)", "cells in the order cleaned (row, column)"),
    "into": Text("부딪히는 칸", "the cell that it runs into"),
    "last_to_ripen": Text("마지막에 익는 칸", "the last cell to ripen"),
    "largest_numbers": Text("케이스마다 큰 수부터 K개", "the K largest numbers, by case"),
}
_BY_CASE = ("columns", "largest_numbers")
_SINGLE_PLACES = ("broken_wall", "into", "last_to_ripen")


def tried_in_words(report: Report) -> Text:
    """A pass says what was tried, never that the program is correct."""
    tried = _FIXED.fill(tests=report.tests)
    if report.search_cases:
        figures = {"cases": report.search_cases, "seconds": report.search_seconds}
        tried = _SEARCHED.fill(fixed=tried, seed=report.seed, **figures)
    return (_PASSED if report.verdict == "AC" else _TRIED).fill(tried=tried)


def crash_in_words(crash: Crash) -> Text:
    said = plain(printable(": ".join(filter(None, crash[:2]))))
    meaning = _NOT_ZERO if crash.kind.startswith("exit ") else _MEANINGS.get(crash.kind)
    return plain("{said} ({meaning})").fill(said=said, meaning=meaning) if meaning else said


def witness_in_words(witness: dict[str, Any] | None) -> Text | None:
    """Only what the expected output does not already say."""
    lines = [
        plain("{name}: {value}").fill(name=_WITNESS_NAMES[key], value=_spelled(key, value))
        for key, value in (witness or {}).items()
        if key in _WITNESS_NAMES and any(value or ())
    ]
    return Text(*map("\n".join, zip(*lines, strict=True))) if lines else None


def _spelled(key: str, values: list[Any]) -> str:
    if key in _BY_CASE:
        cases = (" ".join(map(str, each)) or "-" for each in values)
        return ", ".join(f"#{number} {case}" for number, case in enumerate(cases, 1))
    return " ".join(
        f"({', '.join(map(str, value))})" if isinstance(value, list) else str(value or "-")
        for value in ([values] if key in _SINGLE_PLACES else values)
    )
