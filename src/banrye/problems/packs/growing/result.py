"""What growing gives, whichever way it was done."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_NEAR = 0.9


class Reach(NamedTuple):
    """How large one size became. `bound` is None where the validator states none."""

    name: str
    size: int
    bound: int | None

    @property
    def is_full(self) -> bool:
        return self.bound is not None and self.size >= min(_NEAR * self.bound, self.bound - 1)


class Grown(NamedTuple):
    """A valid input. With no `reach`, the problem has no size to grow."""

    shape: str
    text: bytes
    reach: Sequence[Reach]


def numbers_in(source: bytes) -> list[int]:
    """Those written in a validator, among which are its bounds."""
    found = re.findall(
        rb"(?<![\w.])(\d{1,19})(?:e(\d))?", re.sub(rb"(?<=\d)['_](?=\d)", b"", source)
    )
    return sorted({int(digits) * 10 ** int(power or 0) for digits, power in found})
