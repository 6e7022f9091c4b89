"""What the judge needs of a problem, whether it is built in or comes from outside."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, Protocol

from banrye.base.decoding import decode
from banrye.base.errors import MachineError, UsageError
from banrye.base.notes import Note
from banrye.base.progress import OnProgress
from banrye.base.signature import Signature
from banrye.base.sites import Limits
from banrye.base.text import Text
from banrye.inputs.kinds import kind_of
from banrye.inputs.kinds.kind import Match, ProblemKind
from banrye.inputs.shrink.engine import Likeness, Minimality
from banrye.problems.mistakes import Mistake

# A "trap" is a small input that exposes a known mistake.
Purpose = Literal["example", "trap", "small", "large"]

_NOT_VALID = Text(
    "문제의 조건에 맞지 않거나 정답을 알 수 없는 입력입니다.",
    "the input breaks the problem's rules, or its answer is not known.",
)


class SubjectError(MachineError):
    """The problem's own tests or solvers are at fault."""


class Test(NamedTuple):
    name: str
    input: bytes
    answer: bytes


class Fixed(NamedTuple):
    """A test that every run uses. `load` makes it if need be, and gives None to drop it."""

    name: str
    kind: Purpose
    load: Callable[[], Test | None]


class Stream(NamedTuple):
    """Inputs for the search, with None for one that was not new.

    It gets search time in proportion to `share`. It starts only once the stream named by
    `after` has proved quick, so a slow program is not given large inputs.
    """

    name: str
    tests: Iterator[Test | None]
    share: float = 1
    after: str | None = None


class Shrunk(NamedTuple):
    test: Test
    minimality: Minimality
    notes: Sequence[Note] = ()


Probe = Callable[[Sequence[Test]], list[Likeness]]


def usable(tests: Iterator[Test | None]) -> Iterator[Test]:
    """For a look beyond the verdict, which a fault of the problem's own must not overturn."""
    with suppress(SubjectError):
        yield from filter(None, tests)


class Subject(Protocol):
    """The methods that have a body here are optional."""

    id: str
    site: str
    limits: Limits
    signature: Signature | None = None  # of the function, where the site calls one
    seconds_in: Mapping[str, float] = {}  # the limits that are stated for a family of language
    has_efficiency_tests: bool = False

    @property
    def kind(self) -> ProblemKind:
        return kind_of(self.signature)

    def stamp(self) -> str:
        """Changes when its tests or their answers may."""
        return self.id

    def remarks(self, failed: Test | None) -> list[Note]:
        """What a report should say of the problem itself."""
        return []

    def start_preparing(self) -> None:
        """Without waiting, while the learner's file is built."""
        return None

    def prepare(self, on_progress: OnProgress) -> None:
        """Do what is slow the first time, saying how far it has got."""
        return None

    def prepare_search(self, on_progress: OnProgress) -> None:
        """The rest of that, which would otherwise eat the search's time."""
        return None

    def rest(self) -> None:
        """End any process that it keeps. It may still be used afterwards."""
        return None

    def fixed_tests(self) -> list[Fixed]: ...

    def is_full_size(self, test: Test) -> bool:
        """Whether it is known to be at the bounds, however short its text."""
        return False

    def time_slack(self, test: Test) -> float:
        """How many times the limit a program may take on it."""
        return 1

    def streams(self, seed: int, is_new: Callable[[bytes], bool]) -> list[Stream]: ...

    def test_for(self, name: str, given: bytes) -> Test | None:
        """None if the input is not valid."""

    def read_test(self, given: bytes) -> tuple[Test, list[Text]]:
        """A user's own input, and warnings about it. Raises UsageError if it is not valid."""
        if test := self.test_for("given", decode(given).encode()):
            return test, []
        raise UsageError(_NOT_VALID)

    def match(self, test: Test, output: bytes) -> Match: ...

    def has_one_spelling(self, test: Test, output: bytes) -> bool:
        """Whether the first word that differs from the answer's is surely wrong."""
        return self.kind.has_one_spelling(output)

    def vouch_for(self, test: Test) -> None:
        """Raises SubjectError unless the input is valid and our solvers agree on the answer."""

    def vouch_for_answers(self) -> None:
        """Raises SubjectError if matching its answers shows nothing."""
        return None

    def cases_of(self, test: Test) -> list[bytes]:
        """For an input that holds several cases."""
        return []

    def test_of_cases(self, cases: Sequence[bytes]) -> Test | None:
        return None

    def shrink(self, test: Test, probe: Probe) -> Shrunk:
        """The best found, also when `probe` runs out of time."""

    def resized(self, test: Test, portion: float) -> tuple[Test, str] | None:
        """A large test's shape at a portion of its size, with that size in words."""
        return None

    def witness(self, test: Test) -> dict[str, Any] | None:
        return None

    def mistakes(self) -> list[Mistake]:
        return []
