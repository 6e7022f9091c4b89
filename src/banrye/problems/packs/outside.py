"""An outside problem as a `Subject`. Its faults are reported as its own, never the learner's."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice
from pathlib import Path

from banrye.base.decoding import decode
from banrye.base.home.cache import key_of, states_of
from banrye.base.notes import Note, NoteCode
from banrye.base.progress import OnProgress, ignore_progress
from banrye.base.text import Text, preview, printable
from banrye.inputs.kinds.kind import Match
from banrye.inputs.shrink.engine import Engine, Likeness, OutOfTimeError
from banrye.languages.toolbox import Toolbox
from banrye.problems.packs.files import Given, ProblemFiles
from banrye.problems.packs.growing import Growth
from banrye.problems.packs.jury import Jury, output_of, tidied
from banrye.problems.packs.jury_program import JuryProgram, MissingToolError, fault_text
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

_FIXED_SEEDS = 5
_LARGE_BYTES = 1 << 14
_RESAMPLE_SECONDS = {True: 0.7, False: 3.0}  # by whether there is a validator to shrink with
_RESAMPLES, _FEW_RESAMPLES = 1000, 8
_TINY_BYTES = 300  # from which editing gets further than other seeds would
_SILENT_SEEDS = 20
_SLACK_WHEN_GROWN = 2  # since it may be harder than any test of the site's
_SAMPLES = 12
_MOST_NOTES = 5

SILENT = Text(
    "어떤 입력에도 아무것도 출력하지 않아서 비교할 답이 없습니다.",
    "it prints nothing on any input, so there is no answer to compare with.",
)
_DROPPED = Text(
    "검증기가 거부한 입력은 버렸습니다.", "inputs that the validator rejects were dropped."
)
_INVALID = Text("같은 입력을 받았다가 거부했다가 합니다.", "it both accepts and rejects one input.")
_DISAGREES = Text(
    "다른 정답과 답이 다릅니다. 입력: {input}",
    "it disagrees with another answer on the input: {input}",
)
_NO_CHECKER = Text(
    "답이 여럿인 문제인데 checker.cpp가 없어서, 정답과 다른 출력이 틀린 것인지 알 수 없습니다.",
    "The problem has several right answers and the pack has no checker.cpp, so a different output cannot be judged.",
)
_YOUR_REFERENCE = Text(
    "정답은 {name:이} 낸 것입니다. 그 코드가 틀렸다면 이 결과도 틀립니다.",
    "The answers are those of {name}. If that is wrong, so is this verdict.",
)
_NO_VALIDATOR = Text(
    "검증기가 없어서 입력을 고쳐 줄이지는 않았습니다. 주어지거나 생성기가 만든 입력 중 가장 작은 것입니다.",
    "With no validator the input was not edited: it is the smallest failing one of those given or generated.",
)


class OutsideSubject(Subject):
    def __init__(self, files: ProblemFiles, toolbox: Toolbox) -> None:
        self.id, self.site, self.limits = files.id, files.site, files.limits
        self._notes: list[Note] = []
        self.signature = files.call
        self.files, self.jury = files, Jury(files, toolbox)
        may_grow = files.site != "own" and files.validator and not files.has_no_input
        self.growth = Growth(files, self.jury, self._samples) if may_grow else None

    def stamp(self) -> str:
        files = self.files
        fixed = (path for each in files.fixed for path in (each.path, each.answer))
        paths = [*files.references, *files.generators, *fixed, files.validator, files.checker]
        return key_of(files, states_of(filter(None, [*paths, *files.headers.values()])))

    def remarks(self, failed: Test | None) -> list[Note]:
        notes = [*self._notes, *(self.growth.remarks(failed) if self.growth else [])]
        if reference := self.files.given_reference:
            notes.append(
                Note("own-reference", _YOUR_REFERENCE.fill(name=printable(reference.name)))
            )
        return notes

    def start_preparing(self) -> None:
        self.jury.build(0, ignore_progress)

    def prepare(self, on_progress: OnProgress) -> None:
        self.jury.build(1, on_progress)

    def prepare_search(self, on_progress: OnProgress) -> None:
        self.jury.build(None, on_progress)

    def rest(self) -> None:
        self.jury.rest()

    def fixed_tests(self) -> list[Fixed]:
        if self.files.has_no_input:
            return [
                Fixed("no-input", "example", lambda: Test("no-input", b"", self.jury.answer(b"")))
            ]
        fixed = sorted(
            self.files.fixed, key=lambda each: (each.is_program, each.path.stat().st_size)
        )
        tests = [Fixed(each.path.name, _kind(each), partial(self._given, each)) for each in fixed]
        for generator in self.jury.generators:
            for seed in range(1, _FIXED_SEEDS + 1):
                tests.append(
                    Fixed(generator.path.name, "large", partial(self._generated, generator, seed))
                )
        if tests and all(test.kind != "example" for test in tests):
            tests[0] = tests[0]._replace(kind="example")
        return tests + (self.growth.fixed_tests() if self.growth and tests else [])

    def time_slack(self, test: Test) -> float:
        return _SLACK_WHEN_GROWN if self.growth and self.growth.made(test) else 1

    def is_full_size(self, test: Test) -> bool:
        return test.name.startswith("singlegen") or bool(self.growth and self.growth.made(test))

    def streams(self, seed: int, is_new: Callable[[bytes], bool]) -> list[Stream]:
        def tests(generator: JuryProgram) -> Iterator[Test | None]:
            for number in count(abs(seed) * 1000 % 2**30):
                given = self._generate(generator, number, warm=True)
                is_usable = given is not None and is_new(given)
                yield self._test(generator, given or b"", warm=True) if is_usable else None

        return [Stream(each.path.name, tests(each)) for each in self.jury.generators]

    def test_for(self, name: str, given: bytes) -> Test | None:
        if not self.jury.references:
            same = (each for each in self.files.fixed if tidied(_content(each)) == given)
            return next(map(self._given, same), None)
        valid = self.jury.accepted(given)
        return None if valid is None else Test(name, valid, self.jury.answer(valid))

    def match(self, test: Test, output: bytes) -> Match:
        match = self.jury.match(test, output)
        if match != "AC" and self.files.has_many_answers and self.jury.checker is None:
            raise SubjectError(_NO_CHECKER)
        return "AC" if match != "AC" and self.growth and self.growth.doubts(test) else match

    def vouch_for(self, test: Test) -> None:
        self.jury.start_building(self.jury.references)
        self._vouch_by(self.jury.references, test)
        if self.files.given_reference:  # nobody has tried it on the samples
            samples = (self._given(each) for each in self.files.fixed if each.answer)
            for sample in islice(filter(None, samples), _SAMPLES):
                self._vouch_by(self.jury.references, sample)

    def _vouch_by(self, references: Sequence[JuryProgram], test: Test) -> None:
        jury = self.jury
        if not test.answer.strip():
            self.vouch_for_answers()
        if jury.validator and not jury.is_valid(test.input):
            raise jury.validator.fault(_INVALID)
        if jury.checker and jury.checked(test, test.answer) != "AC":
            raise jury.checker.fault(_DISAGREES.fill(input=preview(test.input)))
        for reference in references:
            if reference.build_error() is None:
                output = output_of(reference, reference.cold(test.input), test.input)
                if jury.match(test, output) == "WA":
                    raise reference.fault(_DISAGREES.fill(input=preview(test.input)))

    def vouch_for_answers(self) -> None:
        """An empty answer can be right, but not for every input."""
        if self.jury.has_answered or not self.jury.references:
            return
        fixed = (each.load() for each in self.fixed_tests())
        seeds = ((each, seed) for seed in range(_SILENT_SEEDS) for each in self.jury.generators)
        tests = chain(fixed, (self._generated(each, seed) for each, seed in seeds))
        if not any(test and test.answer.strip() for test in tests):
            raise self.jury.reference().fault(SILENT)

    def shrink(self, test: Test, probe: Probe) -> Shrunk:
        may_edit = self.jury.validator is not None and bool(self.jury.references)
        best = test

        def run(texts: Sequence[bytes]) -> list[Likeness]:
            nonlocal best
            probe([])  # only to keep to the budget while the validator rejects everything
            if not texts:
                return []
            (given,) = texts
            with suppress(SubjectError):  # an input on which the reference dies is no use
                if self.jury.is_valid(given, warm=True):
                    candidate = Test(test.name, given, self.jury.answer(given, warm=True))
                    likeness = probe([candidate])
                    best = candidate if likeness == ["same"] else best
                    return likeness
            return ["other"]

        self.jury.start_building(self.jury.references)
        self._vouch_by(self.jury.references[:1], test)
        engine = Engine(test.input, self.kind.size_of, bytes, run)
        with suppress(OutOfTimeError):
            seeds = _FEW_RESAMPLES if may_edit and len(test.input) < _TINY_BYTES else _RESAMPLES
            for given in self._resampled(seeds, _RESAMPLE_SECONDS[may_edit]):
                if len(given) < 2 * (len(best.input) + 1):  # measuring megabytes takes a while
                    engine.offer(self.jury.accepted(given, warm=True))
            if may_edit:
                self.kind.shrink(engine)
                return Shrunk(best, "local")
        return Shrunk(best, "none", [] if may_edit else [Note("no-validator", _NO_VALIDATOR)])

    def _resampled(self, seeds: int, seconds: float) -> Iterator[bytes]:
        deadline = time.monotonic() + seconds
        for seed in range(1, seeds):
            for generator in self.jury.generators:
                if time.monotonic() > deadline:
                    return
                if given := self._generate(generator, seed, warm=True):
                    yield given

    def _samples(self) -> list[bytes]:
        """Small valid inputs, to learn the format from."""
        fixed = (_content(each) for each in self.files.fixed if _kind(each) != "large")
        every = chain(
            islice(fixed, _SAMPLES), islice(self._resampled(_SAMPLES, math.inf), _SAMPLES)
        )
        valid = (self.jury.accepted(each, warm=True) for each in every if len(each) < _LARGE_BYTES)
        return list(dict.fromkeys(filter(None, valid)))

    def _given(self, each: Given) -> Test | None:
        given = (
            self._generate(self.jury.printers[each.path], 0) if each.is_program else _content(each)
        )
        if given is None or (given := self._kept(each.path, given, warm=False)) is None:
            return None
        answer = (
            decode(each.answer.read_bytes()).encode() if each.answer else self.jury.answer(given)
        )
        if each.answer and (what := self.kind.answer_fault(answer)):
            raise SubjectError(fault_text(self.files, each.answer, what))
        return Test(each.path.name, given, answer)

    def _generated(self, generator: JuryProgram, seed: int) -> Test | None:
        given = self._generate(generator, seed)
        return None if given is None else self._test(generator, given, warm=False)

    def _generate(self, generator: JuryProgram, seed: int, warm: bool = False) -> bytes | None:
        """A pack's other tests can stand in for a broken generator. The user's own has no others."""
        try:
            return self.jury.generated(generator, seed, warm)
        except SubjectError as error:
            if self.site == "own":
                raise
            is_ours = isinstance(error, MissingToolError)
            self._add_note("no-toolchain" if is_ours else "problem-fault", error.text)
            return None

    def _test(self, generator: JuryProgram, given: bytes, warm: bool) -> Test | None:
        if (valid := self._kept(generator.path, given, warm)) is None:
            return None
        return Test(generator.path.name, valid, self.jury.answer(valid, warm))

    def _kept(self, source: Path, given: bytes, warm: bool) -> bytes | None:
        if what := self.kind.input_fault(given):
            raise SubjectError(fault_text(self.files, source, what))
        if (valid := self.jury.accepted(given, warm)) is None:
            self._add_note("invalid-input", fault_text(self.files, source, _DROPPED))
        return valid

    def _add_note(self, code: NoteCode, text: Text) -> None:
        if Note(code, text) not in self._notes and len(self._notes) < _MOST_NOTES:
            self._notes.append(Note(code, text))


def _content(each: Given) -> bytes:
    return decode(each.path.read_bytes()).encode()


def _kind(each: Given) -> Purpose:
    if each.is_program or each.path.stat().st_size > _LARGE_BYTES:
        return "large"
    return "example" if each.is_sample else "small"
