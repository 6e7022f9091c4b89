"""Which problem to judge a file against, when its path leaves room for doubt."""

from collections.abc import Callable, Sequence
from contextlib import closing

from banrye.judge.examinee import Examinee
from banrye.subjects import Subject
from banrye.text import Text

_PROBE_SECONDS = 2.0
_MOST_PROBES = 8

GUESSED = Text(
    "예제를 돌려 보고 {problem} 문제로 채점했습니다(단서: {why}). 다른 문제라면 직접 지정해 주세요.",
    "Judged as {problem}, whose examples it fits (the clue: {why}). If that is wrong, name the problem yourself.",
)
UNDECIDED = Text(
    "{candidates} 문제일 수 있지만({why}) 예제를 통과하지 못해 확신할 수 없습니다. --problem으로 알려 주세요.",
    "It may be {candidates} ({why}), but it does not pass the examples, so that would be a guess. "
    "Name the problem with --problem.",
)
MISFILED = Text(
    "이 코드는 {problem} 문제의 예제를 통과합니다. 그 문제의 풀이라면 문제를 바꿔 다시 채점하세요(--problem {problem}).",
    "This program passes the examples of {problem}. If that is what it solves, judge it as that (--problem {problem}).",
)


def best_fitting(
    candidates: Sequence[Subject], examinee_for: Callable[[Subject], Examinee]
) -> Subject | None:
    """The first whose examples all pass; else the one that passes most small tests, if over half."""
    shares = []
    for subject in candidates:
        examinee = examinee_for(subject)
        subject.prepare(lambda text: None)
        fixed = [each for each in subject.fixed_tests() if each.kind != "large"][:_MOST_PROBES]
        examples = sum(each.kind == "example" for each in fixed)
        verdicts = []
        for test in filter(None, (each.load() for each in fixed)):
            verdicts.append(examinee.cold(test, _PROBE_SECONDS).verdict)
            if len(verdicts) == examples and set(verdicts) <= {"AC", "PE"}:
                return subject
            if verdicts[-1] == "TLE":
                break
        shares.append(sum(verdict in ("AC", "PE") for verdict in verdicts) / max(len(verdicts), 1))
    return candidates[shares.index(max(shares))] if max(shares, default=0) >= 0.5 else None


def other_problem_solved(
    others: Sequence[Subject], examinee_for: Callable[[Subject], Examinee]
) -> Subject | None:
    """For a program that fails the very first example: the problem whose examples it does pass."""
    with closing(examinee_for(others[0])) as examinee:
        examinee.warm_up([])
        for subject in others:
            examinee.subject = subject
            examples = (each.load() for each in subject.fixed_tests() if each.kind == "example")
            tests = list(filter(None, examples))
            answers = {test.answer for test in tests}
            passes = (examinee.quick([test], 0.1)[0].verdict == "AC" for test in tests)
            if len(answers) > 1 and all(passes):
                return subject
    return None
