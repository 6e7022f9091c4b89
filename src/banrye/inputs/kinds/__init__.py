"""The kinds of problem. Each says how its inputs and answers are encoded, compared and shown."""

from functools import cache

from banrye.base.signature import Signature
from banrye.inputs.kinds import function, standard_input
from banrye.inputs.kinds.kind import ProblemKind

# By the kind's name, which is all that a remembered report holds.
DISPLAYS = {standard_input.NAME: standard_input.DISPLAY, function.NAME: function.DISPLAY}


@cache
def kind_of(signature: Signature | None) -> ProblemKind:
    return function.function_kind(signature) if signature else standard_input.standard_input_kind()
