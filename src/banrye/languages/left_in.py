"""Which top-level statements of a script only try its function out, and so must not run."""

import re
from collections.abc import Sequence, Set
from typing import NamedTuple

from banrye.base.notes import Note
from banrye.base.text import Text
from banrye.languages.program import Draft
from banrye.languages.syntax import Edit, edited

_LEFT_OUT = Text(
    "{line}번째 줄부터 있는 테스트 코드는 빼고 채점했습니다. 제출할 때도 지우세요.",
    "The test code from line {line} on was left out. Remove it before you submit.",
)


class Statement(NamedTuple):
    """`uses` are the outer names in it, and `sets` those that it binds. `changes` are those whose
    contents it may alter. `calls` are what it calls as it runs, with "" for a callee with no name.

    A definition runs nothing. One that `is_test` by its form goes whatever it uses.
    """

    line: int
    removal: Edit
    uses: Set[str]
    sets: Set[str]
    changes: Set[str]
    calls: Set[str]
    is_definition: bool = False
    is_test: bool = False


def root_name(expression: str) -> str:
    """`rows` of `rows[0].append`."""
    return re.split(r"[.\[(]", expression)[0]


def without_tests(
    draft: Draft, statements: Sequence[Statement], entry: str, readers: Set[str]
) -> Draft:
    """`entry` is the function, or its class. `readers` are the language's ways to take input."""
    tests = _tests(statements, entry, readers)
    if not tests:
        return draft
    note = Note("test-calls", _LEFT_OUT.fill(line=tests[0].line), tests[0].line)
    text = edited(draft.text, [each.removal for each in tests])
    return draft._replace(text=text, notes=(*draft.notes, note))


def _tests(statements: Sequence[Statement], entry: str, readers: Set[str]) -> list[Statement]:
    definitions = [each for each in statements if each.is_definition]
    own = {name for each in definitions for name in each.sets}
    unsafe = {entry, *(readers - own)}  # calling one of these reaches the entry or the input
    lost: set[str] = set()  # what a statement that was left out would have set
    tests = []
    for statement in statements:
        if statement.is_definition:
            lost -= statement.sets
            continue
        reaching = _with_users(unsafe, definitions)
        # As `solution = cache(solution)` and `solution.memo = dict()` are.
        is_wrapping = entry in statement.sets and not statement.calls & reaching
        is_trial = statement.calls and statement.uses & reaching and not is_wrapping
        is_stranded = statement.uses & (_with_users(lost, definitions) if statement.calls else lost)
        if statement.is_test or is_trial or (is_stranded and not is_wrapping):
            tests.append(statement)
            lost |= (statement.sets | statement.changes) - own
        else:
            lost -= statement.sets
            is_alias = statement.uses & reaching
            unsafe = unsafe | statement.sets if is_alias else (unsafe - statement.sets) | {entry}
    return tests


def _with_users(names: Set[str], definitions: Sequence[Statement]) -> set[str]:
    """Those, and the functions that lead to one."""
    found = set(names)
    while users := {n for each in definitions if each.uses & found for n in each.sets} - found:
        found |= users
    return found
