"""Comparing outputs as the sites do, without splitting megabytes into words."""

import re
from itertools import islice
from typing import NamedTuple

from banrye.inputs.kinds.kind import Match
from banrye.inputs.kinds.values import is_close

_TO_SPACES = bytes.maketrans(b"\t\n\r\v\f", b"     ")
_NUMBER = re.compile(rb"[-+]?\d{1,300}(?:\.\d*)?(?:[eE][-+]?\d{1,2})?")
_SHOWN_BEFORE, _SHOWN_AFTER = 30, 40


class Excerpt(NamedTuple):
    """Text around a place. `at` is that place's index in `text`."""

    line: int
    text: str
    at: int


class Difference(NamedTuple):
    """`word` counts from 1."""

    word: int
    expected: Excerpt
    actual: Excerpt


def match_outputs(expected: bytes, actual: bytes) -> Match:
    """A space and a newline are alike; CRLF, one space before a newline and a blank end pass."""
    if expected == actual or _tolerant(expected) == _tolerant(actual):
        return "AC"
    return "PE" if _words(expected) == _words(actual) else "WA"


def are_close(answer: bytes, output: bytes, tolerance: float) -> bool:
    ours, theirs = answer.split(), output.split()
    return len(ours) == len(theirs) and all(
        a == b
        or (
            _NUMBER.fullmatch(a)
            and _NUMBER.fullmatch(b)
            and is_close(float(a), float(b), tolerance)
        )
        for a, b in zip(ours, theirs, strict=True)
    )


def first_difference(expected: bytes, actual: bytes) -> Difference:
    """The first word that differs; or, if none does, the first that is spaced differently."""
    left, right = _words(expected), _words(actual)
    if left == right:
        left, right = _tolerant(expected), _tolerant(actual)
    same = _common_length(left + b" ", right + b" ")
    index = left.count(b" ", 0, same) + (same > len(left) > 0)
    return Difference(index + 1, _excerpt(expected, index), _excerpt(actual, index))


def _tolerant(output: bytes) -> bytes:
    return output.rstrip().replace(b"\r\n", b"\n").replace(b" \n", b"\n").replace(b"\n", b" ")


def _words(output: bytes) -> bytes:
    words = output.translate(_TO_SPACES).strip()
    while b"  " in words:
        words = words.replace(b"  ", b" ")
    return words


def _common_length(left: bytes, right: bytes) -> int:
    low, high = 0, min(len(left), len(right))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if left[low:middle] == right[low:middle] else (low, middle - 1)
    return low


def _excerpt(output: bytes, index: int) -> Excerpt:
    word = next(islice(re.finditer(rb"\S+", output), index, None), None)
    at = word.start() if word else len(output.rstrip())
    before = output[max(at - _SHOWN_BEFORE, 0) : at].decode(errors="replace")
    after = output[at : at + _SHOWN_AFTER].decode(errors="replace")
    return Excerpt(output.count(b"\n", 0, at) + 1, before + after, len(before))
