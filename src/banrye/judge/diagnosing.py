"""What a failure looks like: a habit, a known mistake, a hang, or growth that is too steep."""

import time
from collections.abc import Callable, Iterator
from itertools import chain, islice

from banrye.judge.examinee import Examinee, Outcome
from banrye.problems.mistakes import Mistake
from banrye.subjects import Remark, Test
from banrye.text import Text

_ALIKE_FAILURES = 4  # inputs on which a program must fail just as a mistake does
_SAMPLE_SECONDS = 0.25
_SHORT_ANSWER_BYTES = 1 << 12
_MEASURABLE_SECONDS = 0.02
_GROWTH_SECONDS = 2.0

_NO_OUTPUT = Text(
    "아무것도 출력하지 않았습니다. 미완성 코드이거나, 출력을 flush하지 않은 것 같습니다.",
    "Nothing was printed. The file looks unfinished, or its output is never flushed.",
)
_DEBUG = Text(
    "정답은 들어 있지만 다른 출력이 섞여 있습니다. 디버그용 출력이나 안내 문구가 남은 것 같습니다.",
    "The right answer is there among other output. It looks like debug prints or prompts.",
)
_TWICE = Text(
    "정답을 출력한 뒤에 또 풀려고 합니다. 한 파일에 풀이가 두 개 들어 있는 것 같습니다.",
    "It prints the right answer and then starts again, as if the file holds two solutions.",
)
_NOT_TEXT = Text(
    "출력에 UTF-8 글자가 아닌 바이트가 있습니다.", "The output has bytes that are not UTF-8."
)
_GROWTH = Text(
    "크기가 2배가 되면 시간은 {ratio:.1f}배가 됩니다({small}: {small_seconds:.2f}초 → {large}: {large_seconds:.2f}초).",
    "{ratio:.1f}× the time for 2× the size ({small}: {small_seconds:.2f} s → {large}: {large_seconds:.2f} s).",
)
_STEEP = Text(
    "{small}에서는 {small_seconds:.2f}초인데, 크기가 2배인 {large}에서는 {large_seconds:g}초가 지나도 끝나지 않았습니다.",
    "{small} takes {small_seconds:.2f} s, and {large}, 2× the size, over {large_seconds:g} s.",
)

GENERAL_HINTS = {
    "WA": Text(
        "반례를 손으로 풀어 보고, 코드의 중간 값을 찍어 처음 달라지는 곳을 찾아보세요.",
        "Solve the counterexample by hand, then print your values to find where they first differ.",
    ),
    "PE": Text(
        "값은 맞습니다. 빈 줄과 공백만 살펴보세요.",
        "The values are right. Look at blank lines and spaces.",
    ),
    "RE": Text(
        "표시된 줄에서 인덱스의 범위와 빈 자료 구조를 먼저 살펴보세요.",
        "At the line shown, look first at index ranges and at empty containers.",
    ),
    "TLE": Text(
        "이 입력에서 가장 안쪽 반복이 몇 번 도는지, 종료 조건을 만나기는 하는지 따져 보세요.",
        "Count how often the innermost loop runs on this input, and whether it can end at all.",
    ),
    "MLE": Text(
        "같은 상태를 큐나 리스트에 거듭 넣고 있지 않은지 살펴보세요.",
        "See whether the same state goes into a queue or a list again and again.",
    ),
    "OLE": Text(
        "출력하는 반복이 언제 끝나는지 살펴보세요.",
        "See when the loop that prints comes to an end.",
    ),
}


def habits_in_output(failure: Outcome) -> Iterator[Remark]:
    output, answer = failure.output[: 1 << 16], failure.test.answer[: 1 << 16]
    actual, expected = output.split(), answer.split()
    words = iter(actual)
    if failure.verdict == "WA" and not actual:
        yield Remark("no-output", _NO_OUTPUT)
    elif actual == expected * 2 or (
        failure.verdict == "RE" and actual == expected and _read_past_end(failure)
    ):
        yield Remark("two-solutions", _TWICE)
    elif (
        failure.verdict == "WA"
        and len(actual) > len(expected)
        and all(w in words for w in expected)
    ):
        yield Remark("debug-output", _DEBUG)
    if "\ufffd" in output.decode(errors="replace")[:-1]:
        yield Remark("not-utf8", _NOT_TEXT)


def _read_past_end(failure: Outcome) -> bool:
    return failure.crash in (
        "EOFError",
        "ValueError",
        "NoSuchElementException",
        "NullPointerException",
    )


def resembled_mistake(
    examinee: Examinee, failure: Outcome, examinee_for: Callable[[Mistake], Examinee | None]
) -> Mistake | None:
    """A known mistake that does just what the program does, on this input and on several more."""
    others: list[Outcome] | None = None
    for mistake in examinee.subject.mistakes():
        twin = examinee_for(mistake) if mistake.verdict == failure.verdict else None
        if twin is None:
            continue
        try:
            twin.warm_up([])
            same_family = twin.program.language.family == examinee.program.language.family
            if _acts_alike(twin, [failure], same_family):
                others = _more_behaviour(examinee, failure) if others is None else others
                telling = failure.verdict != "RE" or any(o.verdict == "AC" for o in others)
                if others and (telling or same_family) and _acts_alike(twin, others, same_family):
                    return mistake
        finally:
            twin.close()
    return None


def _acts_alike(twin: Examinee, outcomes: list[Outcome], same_family: bool) -> bool:
    """Crashes have other names in another language, so there only the inputs are compared."""

    def seen(outcome: Outcome) -> tuple[str, str, list[bytes]]:
        words = outcome.output.split() if outcome.verdict == "WA" else []
        return outcome.verdict, outcome.crash if same_family else "", words

    theirs = twin.quick([outcome.test for outcome in outcomes], patience=0.3)
    alike = [seen(a) == seen(b) for a, b in zip(theirs, outcomes, strict=False)]
    # The same mistake, visiting neighbours in another order, can differ on the odd input.
    return sum(alike) >= 0.75 * len(outcomes)


def _more_behaviour(examinee: Examinee, failure: Outcome) -> list[Outcome]:
    """Other small inputs that the program fails, and as many that it passes."""
    seen = {failure.test.input}

    def is_new(given: bytes) -> bool:
        return given not in seen and not seen.add(given)  # type: ignore[func-returns-value]

    subject, deadline = examinee.subject, time.monotonic() + _SAMPLE_SECONDS
    fixed = (
        each.load() for each in subject.fixed_tests() if each.name.startswith(("example", "trap"))
    )
    streams = [stream.tests for stream in subject.streams(0, is_new)[:4]]
    batches = chain([[t for t in fixed if t and is_new(t.input)]], _batches(streams))
    failed: list[Outcome] = []
    passed: list[Outcome] = []
    while len(failed) < _ALIKE_FAILURES and time.monotonic() < deadline:
        short = [test for test in next(batches) if len(test.answer) < _SHORT_ANSWER_BYTES]
        for outcome in examinee.quick(short, 0.15, deadline):
            (passed if outcome.verdict == "AC" else failed).append(outcome)
    failed = failed[: 2 * _ALIKE_FAILURES]
    return failed + passed[: max(len(failed) // 2, 1) if failed else _ALIKE_FAILURES]


def _batches(streams: list[Iterator[Test | None]]) -> Iterator[list[Test]]:
    while True:
        yield [test for stream in streams for test in islice(stream, 12) if test]


def growth(examinee: Examinee, slow: Test) -> Remark | None:
    """The same shape at doubling sizes, until one takes long enough to measure well."""
    timings: list[tuple[str, float]] = []
    for step in range(12, -1, -1):
        resized = examinee.subject.resized(slow, 2**-step)
        if resized is None:
            continue
        test, size = resized
        if timings and size == timings[-1][0]:
            continue
        outcome = examinee.cold(test, _GROWTH_SECONDS)
        assert outcome.run is not None
        if outcome.verdict == "TLE":
            break
        timings.append((size, outcome.run.cpu_seconds))
        if outcome.run.cpu_seconds > _GROWTH_SECONDS / 4:
            break
    start_up = min((seconds for _, seconds in timings), default=0)
    if len(timings) > 2 and timings[-2][1] - start_up > _MEASURABLE_SECONDS:
        (small, before), (large, after) = timings[-2:]
        ratio = (after - start_up) / (before - start_up)
        figures = {"small": small, "small_seconds": before, "large": large, "large_seconds": after}
        # A gentle rise just before a time-out is a cliff, and the ratio would hide it.
        if outcome.verdict != "TLE" or 2 * ratio * after > _GROWTH_SECONDS:
            return Remark("growth", _GROWTH.fill(ratio=ratio, **figures))
    if len(timings) < 2:
        return None
    timed_out = outcome.verdict == "TLE"
    small, before = timings[-1 if timed_out else -2]
    after = _GROWTH_SECONDS if timed_out else int(timings[-1][1] * 10) / 10
    return Remark(
        "growth", _STEEP.fill(small=small, small_seconds=before, large=size, large_seconds=after)
    )
