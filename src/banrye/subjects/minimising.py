"""From a failing case to the smallest: shrink by steps, then look below the result."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Generic

from banrye.formats import Format, Repeated
from banrye.formats.enumerating import TooManyError
from banrye.formats.parts import Case
from banrye.subjects import Likeness, Minimality, OutOfTimeError, Probe, Remark, Shrunk, Test
from banrye.text import Text

_BATCH = 48
_LOOK_SECONDS = 0.3
_PROOF_SECONDS = 2.0
_PROOF_CASES = 6000
_WORTH_LOOKING = 300  # values; from farther up, enumeration would not get near

_LEAK = Text(
    "케이스를 하나씩 넣으면 맞고, 이어서 넣을 때만 틀립니다. 앞 케이스의 상태가 남아 있는 것 같습니다.",
    "Each case passes alone and they fail together: state seems to leak from one case to the next.",
)
_ONE_CASE = Text(
    "케이스 {count}개짜리 입력을 케이스 하나로 줄였습니다.",
    "An input of {count} cases was cut down to a single case.",
)


class Minimiser(Generic[Case]):
    def __init__(self, form: Format[Case], to_test: Callable[[Case], Test], probe: Probe) -> None:
        self._format, self._to_test, self._probe = form, to_test, probe
        self._known: dict[int, Likeness] = {}

    def run(self, case: Case, smaller_versions: Iterable[Case]) -> Shrunk:
        """`smaller_versions` have the same shape, and are a quicker way down than deleting."""
        self._best = case
        minimality: Minimality = "none"
        remarks: list[Remark] = []
        with suppress(OutOfTimeError):
            size = self._format.size(case)
            for version in smaller_versions:
                if self._format.size(version) >= size or self._fails(version):
                    break
            self._format.shrink(self._best, self._fails)
            minimality = "local"
            if self._format.size(self._best).values <= _WORTH_LOOKING:
                minimality = "none"
                proven = self._look_below()
                minimality = "proven" if proven else "local"
            remarks = self._about_cases(case)
        return Shrunk(self._to_test(self._best), minimality, remarks)

    def _look_below(self) -> bool:
        """Whether every smaller input was run and passed."""
        before = self._best
        if not self._can_prove():
            self._run_through(narrow=True, seconds=_LOOK_SECONDS)
        if self._can_prove() and self._run_through(narrow=False, seconds=_PROOF_SECONDS):
            return True
        if self._best is not before:
            self._format.shrink(self._best, self._fails)
        return False

    def _can_prove(self) -> bool:
        return self._format.can_enumerate(self._format.size(self._best), _PROOF_CASES)

    def _run_through(self, narrow: bool, seconds: float) -> bool:
        """Adopt the first that fails. True if all those before it passed, with none left out."""
        cases: Iterator[Case] = self._format.enumerate(self._format.size(self._best), narrow)
        deadline, clean = time.monotonic() + seconds, True
        with suppress(TooManyError, OutOfTimeError):
            while time.monotonic() < deadline:
                batch = list(islice(cases, _BATCH))
                for case, likeness in zip(batch, self._ask(batch), strict=True):
                    if likeness == "same":
                        self._best = case
                        return clean
                    clean &= likeness == "passes"
                if len(batch) < _BATCH:
                    return clean
        return False

    def _fails(self, case: Case) -> bool:
        fails = self._ask([case]) == ["same"]
        if fails:
            self._best = case
        return fails

    def _ask(self, cases: list[Case]) -> list[Likeness]:
        keys = [hash(self._format.write(case)) for case in cases]
        new = {key: case for key, case in zip(keys, cases, strict=True) if key not in self._known}
        answers = self._probe([self._to_test(case) for case in new.values()])
        self._known |= zip(new, answers, strict=True)
        return [self._known[key] for key in keys]

    def _about_cases(self, original: Case) -> list[Remark]:
        best = self._best
        if not (isinstance(self._format, Repeated) and isinstance(best, list)):
            return []
        if len(best) > 1:
            alone = self._probe([self._to_test([one]) for one in best])
            return [Remark("state-leak", _LEAK)] if set(alone) == {"passes"} else []
        count = len(original)
        return [Remark("one-case", _ONE_CASE.fill(count=count))] if count > 1 else []
