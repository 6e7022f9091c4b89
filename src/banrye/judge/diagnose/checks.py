"""What a build with run-time checks sees: access out of range, and overflow."""

from collections.abc import Iterable
from itertools import chain, islice

from banrye.base import budget
from banrye.base.budget import within
from banrye.base.notes import Note
from banrye.base.progress import OnProgress, Progress, Step
from banrye.base.text import Text, preview, printable
from banrye.judge.grading.grader import Grader
from banrye.languages.program import Fault
from banrye.problems.subjects import NOT_LARGE, Test, usable

_SECONDS = 1.5  # for one run
_FROM_EACH_STREAM = 5

_OUT_OF_RANGE = Text(
    "{where} {line}번째 줄에서 범위 밖이나 빈 자료 구조에 접근했습니다({message}).",
    "{where} line {line} reached out of range ({message}).",
)
_OVERFLOW = Text(
    "{where} {line}번째 줄의 계산이 정수의 범위를 넘었습니다({message}).",
    "{where} an integer overflowed on line {line} ({message}).",
)
_ON_THIS = Text("이 입력을 넣으면", "On this input,")
_ON_ANOTHER = Text("경고: 입력 [{input}]의 경우,", "Warning: on the input [{input}],")
_MAY_FAIL = Text(
    "{text} 여기서는 답이 맞았지만 사이트에서는 틀리거나 런타임 에러가 날 수 있습니다.",
    "{text} The answer was right here, but on the site it may be wrong or crash.",
)


def fault_notes(faults: Iterable[Fault], where: Text = _ON_THIS) -> list[Note]:
    """The first of each kind."""
    notes: dict[str, Note] = {}
    for kind, message, line, _ in faults:
        if kind != "other" and line:
            wording = _OVERFLOW if kind == "overflow" else _OUT_OF_RANGE
            text = wording.fill(where=where, line=line, message=printable(message))
            notes.setdefault(kind, Note(kind, text, line))
    return list(notes.values())


def notes_on_wrong_answer(grader: Grader, test: Test) -> list[Note]:
    if (checked := grader.family.checked(grader.program)) is None:
        return []
    caps = grader.allowance.caps(len(test.answer), 2 * _SECONDS)
    return fault_notes(grader.family.faults(checked, test.input, caps))


def warnings_after_pass(grader: Grader, seed: int, on_progress: OnProgress) -> list[Note]:
    """From a sample of inputs: the small fixed ones, a few generated, then the large."""
    if (checked := grader.family.checked(grader.program)) is None:
        return []
    on_progress(Progress(Step.CHECKING))
    inputs = grader.subject.inputs
    streams = inputs.streams(seed, lambda given: True)
    drawn = chain.from_iterable(islice(each.tests, _FROM_EACH_STREAM) for each in streams[:4])
    for tests in (chain(inputs.loaded(*NOT_LARGE), drawn), inputs.loaded("large")):
        for test in within(budget.CHECKED_RUNS, usable(tests)):
            caps = grader.allowance.caps(len(test.answer), _SECONDS)
            faults = grader.family.faults(checked, test.input, caps)
            reached = [each for each in faults if each.kind == "out-of-range"]
            for note in fault_notes(reached, _ON_ANOTHER.fill(input=preview(test.input))):
                return [note._replace(text=_MAY_FAIL.fill(text=note.text))]
    return []
