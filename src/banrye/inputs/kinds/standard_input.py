"""A program that reads standard input and prints its answer."""

from banrye.base.text import Text
from banrye.inputs.formats.values import Size
from banrye.inputs.kinds.kind import Match, ProblemKind, Titles
from banrye.inputs.kinds.outputs import are_close, match_outputs
from banrye.inputs.shrink.engine import Engine
from banrye.inputs.shrink.text import shrink_text
from banrye.inputs.shrink.text.size import size_of_text


class StandardInput(ProblemKind):
    name, prints_answer, signature = "standard-input", True, None
    titles = Titles(
        Text("입력", "Input"),
        Text("내 출력", "Yours"),
        Text(
            "처음 다른 곳: {word:,}번째 값, 내 출력의 {line:,}번째 줄 (· 공백, ¶ 줄바꿈)",
            "First difference: value {word:,}, on your line {line:,} (· space, ¶ newline)",
        ),
        Text("내 출력", "yours   "),
    )

    def compare(self, answer: bytes, output: bytes, tolerance: float = 0) -> Match:
        match = match_outputs(answer, output)
        is_close = match == "WA" and tolerance and are_close(answer, output, tolerance)
        return "AC" if is_close else match

    def value_of(self, output: bytes) -> str:
        return output.decode(errors="replace")

    def has_one_spelling(self, output: bytes) -> bool:
        return True

    def as_answer(self, output: bytes) -> bytes:
        return output.replace(b"\r\n", b"\n")

    def can_be_answer(self, output: bytes) -> bool:
        return True

    def size_of(self, given: bytes) -> Size:
        return size_of_text(given)

    def shrink(self, engine: Engine[bytes]) -> None:
        shrink_text(engine)

    def printed(self, output: bytes, other_prints: str) -> bytes:
        return output

    @staticmethod
    def without_spacing(shown: str) -> list[str]:
        return shown.split()
