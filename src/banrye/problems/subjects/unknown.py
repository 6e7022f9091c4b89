"""No problem at all, so that a file can still be run and traced on an input of the user's."""

from collections.abc import Callable

from banrye.base.decoding import decode
from banrye.base.signature import Signature
from banrye.base.sites import Site
from banrye.inputs.kinds.kind import Match
from banrye.problems.subjects import Fixed, Probe, Shrunk, Stream, Subject, Test


class UnknownSubject(Subject):
    id, site, limits = "", "", Site().limits

    def __init__(self, signature: Signature | None, given: bytes) -> None:
        self._test = Test("given", decode(given).encode(), b"")
        is_a_call = signature and len(self._test.input.strip().splitlines()) == len(
            signature.parameters
        )
        self.signature = signature if is_a_call else None

    def fixed_tests(self) -> list[Fixed]:
        return [Fixed("given", "example", lambda: self._test)]

    def streams(self, seed: int, is_new: Callable[[bytes], bool]) -> list[Stream]:
        return []

    def test_for(self, name: str, given: bytes) -> Test | None:
        return self._test

    def match(self, test: Test, output: bytes) -> Match:
        return "AC"

    def vouch_for(self, test: Test) -> None:
        return None

    def shrink(self, test: Test, probe: Probe) -> Shrunk:
        return Shrunk(test, "none")
