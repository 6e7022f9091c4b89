"""Whether an output answers a test of a problem that we hold the format of."""

from typing import Any

from banrye.inputs.kinds import kind_of
from banrye.inputs.kinds.kind import Match
from banrye.inputs.kinds.values import NOTHING
from banrye.problems.model import Problem
from banrye.problems.subjects import SubjectError, Test


def match(problem: Problem[Any, Any], test: Test, output: bytes) -> Match:
    if output == test.answer:
        return "AC"
    kind = kind_of(problem.format.signature)
    plainly = kind.compare(test.answer, output, problem.tolerance)
    if plainly == "AC" or problem.check is None or (theirs := kind.value_of(output)) is NOTHING:
        return plainly
    case, answer = problem.format.read(test.input.decode()).case, kind.value_of(test.answer)
    try:
        return "AC" if problem.check(case, answer, theirs) else "WA"
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, SubjectError):
        # A malformed output may crash the check. That is the learner's fault if our answer passes it.
        return "WA" if problem.check(case, answer, answer) else "AC"
