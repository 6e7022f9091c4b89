"""An outside problem as a `Subject`. Its faults are reported as its own, never the learner's."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Literal

from banrye.decoding import decode
from banrye.packs.kit import Given, Kit
from banrye.packs.staff import Staff, output_of, preview, tidied
from banrye.packs.tools import Tool, fault_text
from banrye.problems.mistakes import Mistake
from banrye.runner.toolbox import Toolbox
from banrye.subjects import (
    Fixed,
    Match,
    OutOfTimeError,
    Probe,
    Remark,
    Shrunk,
    Stream,
    SubjectError,
    Test,
)
from banrye.text import Text

_FIXED_SEEDS = 5
_LARGE_BYTES = 1 << 14
_RESAMPLE_SECONDS = {True: 0.7, False: 3.0}  # by whether there is a validator to shrink with
_RESAMPLES = 1000
_MOST_REMARKS = 5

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
_NO_VALIDATOR = Text(
    "검증기가 없어서 입력을 고쳐 줄이지는 않았습니다. 주어지거나 생성기가 만든 입력 중 가장 작은 것입니다.",
    "With no validator the input was not edited: it is the smallest failing one of those given or generated.",
)


class OutsideSubject:
    def __init__(self, kit: Kit, toolbox: Toolbox) -> None:
        self.id, self.site, self.limits = kit.id, kit.site, kit.limits
        self.remarks: list[Remark] = []
        self.kit, self.staff = kit, Staff(kit, toolbox)

    def prepare(self, tell: Callable[[Text], None]) -> None:
        self.staff.build(tell)

    def rest(self) -> None:
        self.staff.rest()

    def fixed_tests(self) -> list[Fixed]:
        if self.kit.has_no_input:
            return [
                Fixed("no-input", "example", lambda: Test("no-input", b"", self.staff.answer(b"")))
            ]
        fixed = sorted(self.kit.fixed, key=lambda each: (each.is_program, each.path.stat().st_size))
        tests = [Fixed(each.path.name, _kind(each), partial(self._given, each)) for each in fixed]
        for generator in self.staff.generators:
            for seed in range(1, _FIXED_SEEDS + 1):
                tests.append(
                    Fixed(generator.path.name, "large", partial(self._generated, generator, seed))
                )
        if tests and all(test.kind != "example" for test in tests):
            tests[0] = tests[0]._replace(kind="example")
        return tests

    def streams(self, seed: int, is_new: Callable[[bytes], bool]) -> list[Stream]:
        def tests(generator: Tool) -> Iterator[Test | None]:
            for number in count(abs(seed) * 1000 % 2**30):
                given = self._generate(generator, number, warm=True)
                is_usable = given is not None and is_new(given)
                yield self._test(generator, given or b"", warm=True) if is_usable else None

        return [Stream(each.path.name, tests(each)) for each in self.staff.generators]

    def test_for(self, name: str, given: bytes) -> Test | None:
        if not self.staff.references:
            same = (each for each in self.kit.fixed if _content(each) == given)
            return next(map(self._given, same), None)
        given = tidied(given)
        return Test(name, given, self.staff.answer(given)) if self.staff.is_valid(given) else None

    def match(self, test: Test, output: bytes) -> Match:
        match = self.staff.match(test, output)
        if match != "AC" and self.kit.has_many_answers and self.staff.checker is None:
            raise SubjectError(_NO_CHECKER)
        return match

    def vouch_for(self, test: Test) -> None:
        staff = self.staff
        if staff.validator and not staff.is_valid(test.input):
            raise staff.validator.fault(_INVALID)
        if staff.checker and staff.checked(test, test.answer) != "AC":
            raise staff.checker.fault(_DISAGREES.fill(input=preview(test.input)))
        for reference in staff.references:
            if reference.build_error() is None:
                output = output_of(reference, reference.cold(test.input), test.input)
                if staff.match(test, output) == "WA":
                    raise reference.fault(_DISAGREES.fill(input=preview(test.input)))

    def shrink(self, test: Test, probe: Probe) -> Shrunk:
        from banrye.packs.freeform import shrink_text, size_of_text

        best, may_edit = test, self.staff.validator is not None and bool(self.staff.references)

        def fails(given: bytes) -> bool:
            nonlocal best
            probe([])  # only to keep to the budget while the validator rejects everything
            with suppress(SubjectError):  # an input on which the reference dies is no use
                if self.staff.is_valid(given, warm=True):
                    candidate = Test(test.name, given, self.staff.answer(given, warm=True))
                    if probe([candidate]) == ["same"]:
                        best = candidate
            return best.input == given

        self.vouch_for(test)
        with suppress(OutOfTimeError):
            for given in self._resampled(_RESAMPLE_SECONDS[may_edit]):
                ratio = len(given) / (len(best.input) + 1)  # measuring megabytes takes a while
                if ratio < 0.1 or (ratio < 2 and size_of_text(given) < size_of_text(best.input)):
                    fails(given)
            if may_edit:
                shrink_text(best.input, fails)
                return Shrunk(best, "local")
        return Shrunk(best, "none", [] if may_edit else [Remark("no-validator", _NO_VALIDATOR)])

    def resized(self, test: Test, portion: float) -> tuple[Test, str] | None:
        return None

    def witness(self, test: Test) -> dict[str, Any] | None:
        return None

    def mistakes(self) -> list[Mistake]:
        return []

    def _resampled(self, seconds: float) -> Iterator[bytes]:
        deadline = time.monotonic() + seconds
        for seed in range(1, _RESAMPLES):
            for generator in self.staff.generators:
                if time.monotonic() > deadline:
                    return
                if given := self._generate(generator, seed, warm=True):
                    yield given

    def _given(self, each: Given) -> Test | None:
        given = (
            self._generate(self.staff.printers[each.path], 0) if each.is_program else _content(each)
        )
        if given is None or not self._is_kept(each.path, given, warm=False):
            return None
        answer = (
            decode(each.answer.read_bytes()).encode() if each.answer else self.staff.answer(given)
        )
        return Test(each.path.name, given, answer)

    def _generated(self, generator: Tool, seed: int) -> Test | None:
        given = self._generate(generator, seed)
        return None if given is None else self._test(generator, given, warm=False)

    def _generate(self, generator: Tool, seed: int, warm: bool = False) -> bytes | None:
        """A pack's other tests can stand in for a broken generator. The user's own has no others."""
        try:
            return self.staff.generated(generator, seed, warm)
        except SubjectError as error:
            if self.site == "own":
                raise
            self._remark("problem-fault", error.text)
            return None

    def _test(self, generator: Tool, given: bytes, warm: bool) -> Test | None:
        if not self._is_kept(generator.path, given, warm):
            return None
        return Test(generator.path.name, given, self.staff.answer(given, warm))

    def _is_kept(self, source: Path, given: bytes, warm: bool) -> bool:
        if not (is_valid := self.staff.is_valid(given, warm)):
            self._remark("invalid-input", fault_text(self.kit, source, _DROPPED))
        return is_valid

    def _remark(self, code: str, text: Text) -> None:
        if Remark(code, text) not in self.remarks and len(self.remarks) < _MOST_REMARKS:
            self.remarks.append(Remark(code, text))


def _content(each: Given) -> bytes:
    return tidied(decode(each.path.read_bytes()).encode())


def _kind(each: Given) -> Literal["example", "small", "large"]:
    if each.is_program or each.path.stat().st_size > _LARGE_BYTES:
        return "large"
    return "example" if each.path.name.startswith("sample") else "small"
