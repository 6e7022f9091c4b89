"""Comparing what a function returned with the answer. Both are one JSON value."""

import json
import math
from typing import Any

from banrye.inputs.formats.arguments import as_json

NOTHING = object()  # the program ended without returning

_ROUNDING = 1e-9


def value_in(output: bytes) -> Any:
    try:
        return json.loads(output)
    except (ValueError, RecursionError):
        return NOTHING


def in_our_spelling(output: bytes) -> bytes:
    """The value as we write it, since each language's harness has its own spaces and escapes."""
    value = value_in(output)
    if isinstance(value, dict):  # of a type that JSON lacks
        return f"{value.get('shown')}\n".encode(errors="replace")
    return output if value is NOTHING else (as_json(value) + "\n").encode(errors="replace")


def are_equal(expected: Any, actual: Any, tolerance: float = 0) -> bool:
    """As on the site, 4.0 passes for 4, and true for 1."""
    if expected == actual:
        return True
    if isinstance(expected, list) and isinstance(actual, list):
        pairs = zip(expected, actual, strict=False)
        return len(expected) == len(actual) and all(are_equal(*pair, tolerance) for pair in pairs)
    is_inexact = isinstance(expected, float) or (tolerance and type(expected) is int)
    return (
        bool(is_inexact)
        and type(actual) in (int, float)
        and is_close(expected, actual, tolerance or _ROUNDING)
    )


def is_close(expected: float, actual: float, tolerance: float) -> bool:
    """Whether the absolute or the relative error is within `tolerance`."""
    return abs(actual) < 1e300 and math.isclose(
        expected, actual, rel_tol=tolerance, abs_tol=tolerance
    )
