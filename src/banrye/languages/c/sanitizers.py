"""Reading what the sanitizers and the library's own assertions say."""

import re
import sys

from banrye.languages.c.zig import is_zig
from banrye.languages.program import Fault, Toolchain

ASSERTIONS = ("-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE")
_SANITIZERS = ("-fsanitize=address,undefined", "-fsanitize-recover=address")
VARIABLES = {
    "ASAN_OPTIONS": "halt_on_error=0:detect_leaks=0:handle_abort=1:handle_sigill=1:color=never:alloc_dealloc_mismatch=0",
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}

_FINDING = re.compile(
    r"(?m)^.*?(?:runtime error: (?P<undefined>.*)|(?P<assertion>[Aa]ssertion .* failed.*)"
    r"|instance of '(?P<exception>.*)'|ERROR: AddressSanitizer: (?P<address>[\w-]+))"
)
_FATAL = r"SEGV|FPE|ABRT|ILL|BUS|stack-overflow|execution reached"
_OUT_OF_RANGE = r"out of (?:bounds|range)|(?:buffer|container)-(?:over|under)flow|empty container"


def flags_with(toolchain: Toolchain) -> tuple[str, ...]:
    has_none = sys.platform == "win32" or is_zig(toolchain.language)
    return ("-O0", "-g", *(() if has_none else _SANITIZERS))


def faults_in(errors: str, file_name: str) -> list[Fault]:
    """In order, up to the one that ended the run."""
    faults: list[Fault] = []
    for found in _FINDING.finditer(errors):
        is_fatal = bool(
            found["assertion"]
            or found["exception"]
            or re.match(_FATAL, found["address"] or found["undefined"])
        )
        # An abort's own trace follows as a further finding.
        following = None if is_fatal else _FINDING.search(errors, found.end())
        trace = errors[found.start() : following.start() if following else None]
        at = re.search(rf"\b{re.escape(file_name)}:(\d+)", trace)
        message, line = _message(found), int(at[1]) if at else None
        if (
            found["address"]
            and faults
            and faults[-1].line == line
            and faults[-1].kind != "overflow"
        ):
            message = faults.pop().message  # which says more than "SEGV"
        fault = Fault("other", message[:300], line, is_fatal)
        if re.search(_OUT_OF_RANGE, message):
            fault = fault._replace(kind="out-of-range")
        elif message.startswith("signed integer overflow"):
            fault = fault._replace(kind="overflow")
        faults.append(fault)
        if is_fatal:
            break
    return faults


def _message(found: re.Match[str]) -> str:
    assertion = found["assertion"] or ""
    if re.search(r"Assertion '!(?:this->)?empty|called on an empty", assertion):
        method = re.search(r"(\w+\(\))(?: const)? (?:\[with|called)", found[0])
        return f"{method[1] if method else 'a call'} on an empty container"
    if re.search(r"Assertion '__\w+ <=? (?:this->)?size|index out of bounds", assertion):
        return "index out of range"
    return "" if found["address"] in ("SEGV", "FPE", "ABRT") else "".join(found.groups(""))
