"""One run in words, for the terminal and the page."""

from typing import Any, NamedTuple

from banrye.base.signature import Signature, as_call
from banrye.base.text import Text, plain
from banrye.judge.report import VERDICT_WORDS
from banrye.judge.report.crash_words import crash_in_words
from banrye.judge.report.view import (
    CALL,
    ERRORS,
    EXPECTED,
    INPUT,
    PRINTED,
    REASON,
    RETURNED,
    YOURS,
    Block,
)
from banrye.languages.program import Crash

_RAN = Text("실행했습니다(정답은 모릅니다)", "It ran (the answer is not known)")
_ON_LINE = Text("{line}번째 줄: {why}", "line {line}: {why}")


class RunView(NamedTuple):
    verdict: str
    headline: Text
    input: Block
    expected: Block | None
    actual: Block
    others: list[Block]


def run_view(
    ran: dict[str, Any], call: Signature | None, origin: Text, crash: Crash | None
) -> RunView:
    """`ran` is what `run --json` prints."""
    verdict, others = ran["verdict"], [Block(ERRORS, plain(ran["stderr"]))]
    if call:
        others.insert(0, Block(PRINTED, plain(ran["stdout"])))
    if crash:
        why = crash_in_words(crash)
        others.append(Block(REASON, _ON_LINE.fill(line=crash.line, why=why) if crash.line else why))
    return RunView(
        verdict or "SKIP",
        plain("{words} ({code})").fill(words=VERDICT_WORDS[verdict], code=verdict)
        if verdict
        else _RAN,
        Block(
            plain("{what} ({origin})").fill(what=CALL if call else INPUT, origin=origin),
            plain(as_call(call.name, ran["input"]) if call else ran["input"]),
        ),
        None if ran["expected"] is None else Block(EXPECTED, plain(ran["expected"])),
        Block(RETURNED, plain(ran["returned"])) if call else Block(YOURS, plain(ran["stdout"])),
        [each for each in others if each.body.en.strip()],
    )
