"""A problem whose format we hold, as a `Subject`: its tests all come from its format and its shapes."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import banrye
from banrye.base.errors import UsageError
from banrye.base.home.cache import cached, key_of, states_of
from banrye.base.notes import Note
from banrye.base.text import Text
from banrye.inputs.formats import Repeated
from banrye.inputs.formats.dice import Dice
from banrye.inputs.kinds.kind import Match
from banrye.inputs.shrink.engine import Engine, Likeness, Minimality, OutOfTimeError
from banrye.inputs.shrink.known_format import shrink_case
from banrye.problems.catalogue import Entry
from banrye.problems.mistakes import Mistake, read_mistakes
from banrye.problems.model import NoAnswerError
from banrye.problems.subjects import (
    Fixed,
    Probe,
    Purpose,
    Shrunk,
    Stream,
    Subject,
    SubjectError,
    Test,
)
from banrye.problems.subjects.matching import match
from banrye.problems.subjects.streams import is_cheap, streams_of

_EDGE_SEEDS = 3
_making = threading.Lock()  # one large test at a time keeps the judge's memory low

_INVALID = Text(
    "banrye가 만든 입력이 문제의 조건에 어긋납니다.", "our own input breaks the problem's rules."
)
_DISAGREE = Text(
    "이 입력에서 banrye의 풀이({method})끼리 답이 다릅니다.",
    "our own solvers ({method}) disagree on an input.",
)
_ONE_CASE = Text(
    "케이스 {count}개짜리 입력을 케이스 하나로 줄였습니다.",
    "An input of {count} cases was cut down to a single case.",
)
_FILLED = Text(
    "이 문제는 케이스가 {count}개 있어야 합니다. 둘째부터는 개수를 채우려고 넣은 가장 작은 케이스입니다.",
    "The problem needs {count} cases. All but the first are the smallest case, there to fill the count.",
)
_NO_LARGE = Text(
    "상한 크기의 입력을 만들지 못해, 속도는 시험하지 않았습니다.",
    "No input of full size could be made, so speed was not tested.",
)


class BuiltinSubject(Subject):
    def __init__(self, entry: Entry) -> None:
        self.id, self.site, self.limits = entry.id, entry.site, entry.facts.limits
        self.signature, self.seconds_in = entry.code.format.signature, entry.facts.seconds_in
        self.has_efficiency_tests = entry.facts.has_efficiency_tests
        self._unmade: set[str] = set()
        self._entry, self._problem, self._format = entry, entry.code, entry.code.format
        self._generators = entry.code.generators()

    def stamp(self) -> str:
        return key_of(self.id, _shared_stamp(), states_of(self._stamped_files()))

    def remarks(self, failed: Test | None) -> list[Note]:
        is_untested = not failed and self._unmade >= self._generators.keys()
        return [Note("not-full-size", _NO_LARGE)] if is_untested else []

    def fixed_tests(self) -> list[Fixed]:
        examples = enumerate(self._entry.examples, 1)
        tests = [self._literal(f"example-{number}", "example", text) for number, text in examples]
        own = map(self._format.filled, self._entry.facts.tests)
        traps = dict.fromkeys([*(each.trap for each in self.mistakes() if each.trap), *own])
        tests += [self._literal(f"trap-{n}", "trap", text) for n, text in enumerate(traps, 1)]
        tests.append(Fixed("smallest", "small", partial(self._edge, "smallest", "random", 0, [])))
        shapes = list(self._generators)
        for size in sizes if len(sizes := self._format.scalars()) > 1 else ():
            for number in range(_EDGE_SEEDS if is_cheap(size) else 1):
                name, shape = f"largest-{size.name}-{number + 1}", shapes[number % len(shapes)]
                load = partial(self._edge, name, shape, 2 * number, [size.name])
                tests.append(
                    Fixed(name, "small", load)
                    if is_cheap(size)
                    else Fixed(name, "large", partial(self._kept, name, load))
                )
        tests += [Fixed(shape, "large", partial(self._large, shape)) for shape in shapes]
        return tests

    def streams(self, seed: int, is_new: Callable[[bytes], bool]) -> list[Stream]:
        return streams_of(self._problem, seed, is_new)

    def test_for(self, name: str, given: bytes) -> Test | None:
        try:
            case, warnings = self._format.read(given)
        except UsageError:
            return None
        return None if warnings else self._test(name, case)

    def read_test(self, given: bytes) -> tuple[Test, list[Text]]:
        case, warnings = self._format.read(given)
        text, answer = self._format.write(case), self._problem.answer(case)
        return Test("given", text.encode(), answer.encode()), warnings

    def match(self, test: Test, output: bytes) -> Match:
        return match(self._problem, test, output)

    def has_one_spelling(self, test: Test, output: bytes) -> bool:
        is_exact = not (self._problem.check or self._problem.tolerance)
        return is_exact and super().has_one_spelling(test, output)

    def vouch_for(self, test: Test) -> None:
        try:
            case, warnings = self._format.read(test.input)
        except UsageError:
            raise SubjectError(_INVALID) from None
        if warnings:
            raise SubjectError(_INVALID)
        problem = self._problem
        oracles = [problem.oracle] if problem.oracle and problem.oracle_fits(case) else []
        for method in [problem.tuned, *oracles]:
            if self.match(test, problem.answer(case, method.name).encode()) == "WA":
                raise SubjectError(_DISAGREE.fill(method=method.name))

    def shrink(self, test: Test, probe: Probe) -> Shrunk:
        def run(cases: Sequence[Any]) -> list[Likeness]:
            tests = [self._test(test.name, case) for case in cases]
            seen = iter(probe(list(filter(None, tests))))
            return [next(seen) if each else "other" for each in tests]

        form, case = self._format, self._format.read(test.input).case
        engine = Engine(case, form.size, form.write, run)
        minimality: Minimality = "none"
        notes: list[Note] = []
        with suppress(OutOfTimeError):
            # The same shape at a smaller size is a quicker way down than deleting.
            for step in range(10, 0, -1) if test.name in self._generators else ():
                smaller = self._shaped(test.name, 2**-step)
                if smaller is not None and (
                    form.size(smaller) >= engine.size or engine.offer(smaller)
                ):
                    break
            minimality = shrink_case(engine, form)
        if isinstance(form, Repeated) and len(engine.best) == 1 < len(case):
            notes = [Note("one-case", _ONE_CASE.fill(count=len(case)))]
        elif isinstance(form, Repeated) and (needed := form.count.least({})) > 1:
            if all(each == form.smallest for each in engine.best[1:]):
                notes = [Note("one-case", _FILLED.fill(count=needed))]
        return Shrunk(self._test(test.name, engine.best) or test, minimality, notes)

    def cases_of(self, test: Test) -> list[bytes]:
        """Each as an input of its own."""
        if not isinstance(form := self._format, Repeated):
            return []
        return [
            form.write(form.of_cases([case]) or []).encode() for case in form.read(test.input).case
        ]

    def test_of_cases(self, cases: Sequence[bytes]) -> Test | None:
        firsts = [self._format.read(each).case[0] for each in cases]
        return self._test("cases", self._format.of_cases(firsts))

    def resized(self, test: Test, portion: float) -> tuple[Test, str] | None:
        if test.name in self._generators:
            case = self._shaped(test.name, portion)
        else:
            case = self._format.scaled(self._format.read(test.input).case, portion)
        if (smaller := self._test(test.name, case)) is None:
            return None
        sizes = self._format.layout.sizes_of(self._format.cases(case)[0])
        return smaller, ", ".join(f"{name}={size:,}" for name, size in sizes.items())

    def witness(self, test: Test) -> dict[str, Any] | None:
        return self._problem.solve(test.input).witness() if self._problem.readable else None

    def mistakes(self) -> list[Mistake]:
        return read_mistakes(self._entry) if self._problem.readable else []

    def _test(self, name: str, case: Any) -> Test | None:
        if case is not None:
            with suppress(NoAnswerError):
                return Test(
                    name, self._format.write(case).encode(), self._problem.answer(case).encode()
                )
        return None

    def _literal(self, name: str, kind: Purpose, text: str) -> Fixed:
        return Fixed(name, kind, lambda: self._test(name, self._format.read(text).case))

    def _edge(self, name: str, shape: str, scale: int, at_bound: Sequence[str]) -> Test | None:
        return self._test(name, self._generators[shape](Dice(name, scale, at_bound)))

    def _shaped(self, shape: str, portion: float) -> Any:
        every = [spec.name for spec in self._format.scalars()]
        return self._generators[shape](Dice(shape, 0, every, portion, mixed=True))

    def _large(self, shape: str) -> Test | None:
        test = self._kept(shape, lambda: self._test(shape, self._shaped(shape, 1)))
        self._unmade |= set() if test else {shape}
        return test

    def _kept(self, name: str, load: Callable[[], Test | None]) -> Test | None:
        """Made once, into the cache."""

        def make(folder: Path) -> None:
            with _making:
                test = load()
            if test:
                (folder / "input").write_bytes(test.input)
                (folder / "answer").write_bytes(test.answer)

        folder = cached("test", key_of(name, self.stamp()), make)
        if not (folder / "input").exists():
            return None
        return Test(name, (folder / "input").read_bytes(), (folder / "answer").read_bytes())

    def _stamped_files(self) -> list[Path]:
        folder = Path(self._entry.folder)
        return [*folder.glob("*.py"), *folder.glob("*.toml")]


@cache
def _shared_stamp() -> str:
    """Changes with any shared code that goes into a test or its answer."""
    package = Path(banrye.__file__).parent
    folders = ["algo", "inputs/formats", "problems", "problems/families"]
    return key_of(states_of([path for each in folders for path in (package / each).glob("*.py")]))
