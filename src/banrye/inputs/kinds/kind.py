"""What every kind of problem provides. An output is the bytes with which a program answered."""

from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from banrye.base.signature import Signature
from banrye.base.text import Text
from banrye.inputs.formats.values import Size
from banrye.inputs.shrink.engine import Engine

Match = Literal["AC", "WA", "PE"]


class Titles(NamedTuple):
    """`difference` may use {word} and {line}. `output_row` is as wide as "expected" above it."""

    input: Text
    output: Text
    difference: Text
    output_row: Text


class ProblemKind(Protocol):
    name: ClassVar[str]
    titles: ClassVar[Titles]
    prints_answer: ClassVar[bool]
    signature: Signature | None  # what a language needs in order to build a program of this kind

    def compare(self, answer: bytes, output: bytes, tolerance: float = 0) -> Match: ...

    def value_of(self, output: bytes) -> Any:
        """As a problem's `check` function takes it, or NOTHING if it cannot be read."""

    def has_one_spelling(self, output: bytes) -> bool:
        """Whether a word of it that differs from the answer's is surely wrong."""

    def as_answer(self, output: bytes) -> bytes:
        """A reference's output in the form in which answers are kept."""

    def can_be_answer(self, output: bytes) -> bool:
        """False if a reference that gave this output has failed to answer."""

    def input_fault(self, given: bytes) -> Text | None:
        """Why these bytes are no input of this kind."""
        return None

    def answer_fault(self, answer: bytes) -> Text | None:
        return None

    def size_of(self, given: bytes) -> Size: ...

    def shrink(self, engine: Engine[bytes]) -> None:
        """Shrinks an input whose format is not known."""

    def as_call(self, given: str) -> str | None:
        """The input as people are shown it, or None if they are shown the text itself."""
        return None

    def printed(self, output: bytes, other_prints: str) -> bytes:
        """What a run wrote to standard output."""

    def returned(self, output: bytes) -> bytes | None:
        """What a run returned, in our spelling, or None if it answers by printing."""
        return None

    @staticmethod
    def without_spacing(shown: str) -> list[str]:
        """Equal for two outputs that look different only in their spaces."""
