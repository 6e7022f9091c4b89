"""No problem at all, so that a file can still be run and traced on an input of the user's."""

from banrye.base.decoding import decode
from banrye.base.signature import Signature
from banrye.base.sites import Site
from banrye.inputs.kinds import kind_of
from banrye.problems.subjects import Answerer, Checker, Fixed, Inputs, Subject, Test


def unknown_subject(signature: Signature | None, given: bytes) -> Subject:
    """The file's function is called if the input has a line for each of its parameters."""
    test = Test("given", decode(given).encode(), b"")
    is_a_call = signature and len(test.input.strip().splitlines()) == len(signature.parameters)
    kind, any_output = kind_of(signature if is_a_call else None), Checker(lambda *_: "AC")
    return Subject("", "", Site().limits, kind, _OneInput(test), Answerer(), any_output)


class _OneInput(Inputs):
    def __init__(self, test: Test) -> None:
        self._test = test

    def fixed_tests(self) -> list[Fixed]:
        return [Fixed("given", "example", lambda: self._test)]

    def test_for(self, name: str, given: bytes) -> Test | None:
        return self._test
