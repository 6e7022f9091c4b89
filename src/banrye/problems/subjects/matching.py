"""Whether an output answers a test of a problem that we hold the format of."""

import re
from typing import Any

from banrye.problems.model import Problem
from banrye.problems.subjects import Match, SubjectError, Test
from banrye.problems.subjects.outputs import match_outputs
from banrye.problems.subjects.values import NOTHING, are_equal, is_close, value_in

_NUMBER = re.compile(rb"[-+]?\d{1,300}(?:\.\d*)?(?:[eE][-+]?\d{1,2})?")


def match(problem: Problem[Any, Any], test: Test, output: bytes) -> Match:
    if output == test.answer:
        return "AC"
    plainly: Match
    if problem.format.signature:
        answer, theirs = value_in(test.answer), value_in(output)
        plainly = "AC" if are_equal(answer, theirs, problem.tolerance) else "WA"
    else:
        plainly = match_outputs(test.answer, output)
        if (
            plainly == "WA"
            and problem.tolerance
            and _are_close(test.answer, output, problem.tolerance)
        ):
            return "AC"
        answer, theirs = test.answer.decode(), output.decode(errors="replace")
    if plainly == "AC" or problem.check is None or theirs is NOTHING:
        return plainly
    case = problem.format.read(test.input.decode()).case
    try:
        return "AC" if problem.check(case, answer, theirs) else "WA"
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, SubjectError):
        # A malformed output may trip a checker, which is then the learner's fault only if ours does not.
        return "WA" if problem.check(case, answer, answer) else "AC"


def _are_close(answer: bytes, output: bytes, tolerance: float) -> bool:
    ours, theirs = answer.split(), output.split()
    return len(ours) == len(theirs) and all(
        a == b
        or (
            _NUMBER.fullmatch(a)
            and _NUMBER.fullmatch(b)
            and is_close(float(a), float(b), tolerance)
        )
        for a, b in zip(ours, theirs, strict=True)
    )
