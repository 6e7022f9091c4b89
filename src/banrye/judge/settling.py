"""From a first failure to one that the learner can trust: small, checked by us, and repeated."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from banrye.judge.examinee import RUNAWAY, Examinee, Outcome
from banrye.judge.shrinking import shrink
from banrye.subjects import Minimality, Remark, Shrunk
from banrye.text import Text, printable

_GRACE = 1.1  # a confirming run goes this far past the limit, to tell whether it was close
_REPEATS_IF_UNSTABLE = 4

_SHRINKING = Text("반례를 줄이는 중", "shrinking the counterexample")
_CONFIRMING = Text("시간 초과를 다시 확인하는 중", "confirming a time-out")
_CLOSE = Text(
    "시간이 아슬아슬합니다: '{test}' 테스트에서 {seconds:.1f}초(제한 {limit:g}초). 사이트에서는 결과가 다를 수 있습니다.",
    "Close: {seconds:.1f} s against {limit:g} s on the test '{test}'. The site may decide otherwise.",
)
_UNSTABLE = Text(
    "같은 입력인데 돌릴 때마다 결과가 다릅니다. 초기화하지 않은 값, 난수, 집합의 순서를 의심해 보세요.",
    "The result is unstable: it differs between runs on the same input. "
    "Suspect an uninitialised value, randomness or the order of a set.",
)
_HANG = Text(
    "아주 작은 입력에서 끝나지 않습니다. 느린 것이 아니라 무한 루프에 빠진 것 같습니다.",
    "It hangs on a tiny input. This looks like a loop that never ends, not like slowness.",
)
_ASLEEP = Text(
    "CPU를 쓰지 않고 멈춰 있습니다. 잠들었거나, 오지 않을 무언가를 기다리는 것 같습니다.",
    "It hangs without using the CPU: it sleeps, or waits for something that never comes.",
)


class Finding(NamedTuple):
    outcome: Outcome
    minimality: Minimality
    remarks: list[Remark]
    is_slow: bool = False


def close_call(outcome: Outcome, limit: float) -> Text:
    seconds = outcome.run.cpu_seconds if outcome.run else limit
    return _CLOSE.fill(test=printable(outcome.test.name), limit=limit, seconds=seconds)


def settle(
    examinee: Examinee, failure: Outcome, known: Sequence[Outcome], tell: Callable[[Text], None]
) -> Finding:
    """`known` are cold outcomes to check warm runs against. A false time-out comes back as AC."""
    tell(_SHRINKING)
    if not examinee.has_tried_warm:
        examinee.warm_up([*known, failure] if len(failure.test.input) < 1 << 12 else known)
    outcome, shrunk = shrink(examinee, failure)
    examinee.subject.vouch_for(outcome.test)
    if outcome.verdict == "TLE":
        tell(_CONFIRMING)
        return _time_out(examinee, outcome, shrunk, is_confirmed=outcome is not failure)
    remarks = list(shrunk.remarks)
    again = examinee.cold(outcome.test)
    if not _repeats(outcome, again):
        reruns = (examinee.cold(outcome.test) for _ in range(_REPEATS_IF_UNSTABLE))
        fails_again = again.verdict != "AC" or any(each.verdict != "AC" for each in reruns)
        if not fails_again and (outcome.verdict in RUNAWAY or outcome.crash == "SIGKILL"):
            return Finding(again, "none", [])  # the machine's doing
        return Finding(outcome, "none", [Remark("unstable", _UNSTABLE)])
    return Finding(outcome, shrunk.minimality, remarks)


def _repeats(first: Outcome, second: Outcome) -> bool:
    same_output = first.verdict not in ("WA", "PE") or first.output == second.output
    return first.fails_like(second) and same_output


def _time_out(examinee: Examinee, outcome: Outcome, shrunk: Shrunk, is_confirmed: bool) -> Finding:
    limit, remarks = examinee.allowance.seconds, list(shrunk.remarks)
    if not is_confirmed:
        again = examinee.cold(outcome.test, _GRACE * limit, alone=True)
        assert again.run is not None
        if again.verdict != "TLE" and again.run.cpu_seconds <= limit:
            return Finding(again, "none", [])
        if again.verdict != "TLE":
            remarks.append(Remark("close", close_call(again, limit)))
        outcome = again._replace(verdict="TLE")
    if outcome.run and outcome.run.overrun == "asleep":
        return Finding(outcome, shrunk.minimality, [*remarks, Remark("asleep", _ASLEEP)])
    if shrunk.minimality != "none" or is_confirmed:
        return Finding(outcome, shrunk.minimality, [*remarks, Remark("hang", _HANG)])
    return Finding(outcome, "none", remarks, is_slow=True)
