"""A problem's limits in words."""

from typing import Any

from banrye.base.text import Text
from banrye.cli.console import say

_LIMITS = Text("{seconds:g}초, {memory_mb} MB", "{seconds:g} s, {memory_mb} MB")


def limits_of(problem: dict[str, Any]) -> str:
    assumed = say(Text(" (가정)", " (assumed)")) if problem["limits_assumed"] else ""
    return say(_LIMITS.fill(**problem["limits"])) + assumed
