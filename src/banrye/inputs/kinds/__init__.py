"""The kinds of problem. Each says how its inputs and answers are encoded, compared and shown."""

from banrye.base.signature import Signature
from banrye.inputs.kinds.function import Function
from banrye.inputs.kinds.kind import ProblemKind
from banrye.inputs.kinds.standard_input import StandardInput

KINDS: dict[str, type[ProblemKind]] = {each.name: each for each in (StandardInput, Function)}


def kind_of(signature: Signature | None) -> ProblemKind:
    return Function(signature) if signature else StandardInput()
