"""A function. Its input is one JSON argument a line, and its answer is one JSON value."""

from typing import Any

from banrye.base.signature import Signature, as_call
from banrye.base.text import Text, preview
from banrye.inputs.formats.values import Size
from banrye.inputs.kinds.kind import Match, ProblemKind, Titles
from banrye.inputs.kinds.values import NOTHING, are_equal, in_our_spelling, value_in
from banrye.inputs.shrink.arguments import arguments_in, shrink_json, size_of_json
from banrye.inputs.shrink.engine import Engine

_NOT_ARGUMENTS = Text(
    "함수의 입력은 한 줄에 JSON 값 하나씩, 인자 {count}개여야 합니다. 입력: {input}",
    "a function's input is one JSON value a line, for its {count} argument(s). This is not: {input}",
)
_NOT_A_VALUE = Text(
    '함수의 답은 JSON 값 하나여야 합니다. 문자열은 "큰따옴표"로 감싸세요.',
    'a function\'s answer is one JSON value. A string needs "double quotes".',
)


class Function(ProblemKind):
    signature: Signature
    name, prints_answer = "function", False
    titles = Titles(
        Text("호출", "Call"),
        Text("내 반환값", "Returned"),
        Text("처음 다른 곳 (· 공백)", "First difference (· space)"),
        Text("반환값 ", "yours   "),
    )

    def __init__(self, signature: Signature) -> None:
        self.signature = signature

    def compare(self, answer: bytes, output: bytes, tolerance: float = 0) -> Match:
        ours, theirs = value_in(answer), value_in(output)
        return "AC" if ours is not NOTHING and are_equal(ours, theirs, tolerance) else "WA"

    def value_of(self, output: bytes) -> Any:
        return value_in(output)

    def has_one_spelling(self, output: bytes) -> bool:
        return b"." not in output  # 4.0 passes for 4

    def as_answer(self, output: bytes) -> bytes:
        return in_our_spelling(output)

    def can_be_answer(self, output: bytes) -> bool:
        value = value_in(output)
        return not (value is NOTHING or value is None or isinstance(value, dict))

    def input_fault(self, given: bytes) -> Text | None:
        count = len(self.signature.parameters)
        is_call = len(arguments_in(given) or ()) == count
        return None if is_call else _NOT_ARGUMENTS.fill(count=count, input=preview(given))

    def answer_fault(self, answer: bytes) -> Text | None:
        return _NOT_A_VALUE if value_in(answer) is NOTHING else None

    def size_of(self, given: bytes) -> Size:
        return size_of_json(given)

    def shrink(self, engine: Engine[bytes]) -> None:
        shrink_json(engine)

    def as_call(self, given: str) -> str:
        return as_call(self.signature.name, given)

    def printed(self, output: bytes, other_prints: str) -> bytes:
        return other_prints.encode()

    def returned(self, output: bytes) -> bytes:
        return in_our_spelling(output)

    @staticmethod
    def without_spacing(shown: str) -> list[str]:
        return shown.replace(" ", "").split()
