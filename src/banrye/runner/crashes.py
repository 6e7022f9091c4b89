"""Why a program died, and on which of the learner's lines."""

import re
import threading
from typing import NamedTuple

from banrye.errors import MachineError
from banrye.runner.building import CompileError, Program, build
from banrye.runner.cold import Caps, Run, run_cold
from banrye.runner.java_source import from_ascii

_OUT_OF_MEMORY = r"OutOfMemoryError|^MemoryError|std::bad_alloc|heap out of memory"
_SANITIZERS = ["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"]
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
    "UBSAN_OPTIONS": "print_stacktrace=1:halt_on_error=1:color=never",
}
_SANITIZER_REASON = (
    r"runtime error: (.*)|(Assertion .* failed)|instance of '(.*)'|AddressSanitizer: ([\w-]+)"
)


class Crash(NamedTuple):
    """`kind` is an exception's name, a signal's or "exit N": the same in warm and cold runs."""

    kind: str
    message: str
    line: int | None


def ran_out_of_memory(run: Run) -> bool:
    return run.code != 0 and re.search(_OUT_OF_MEMORY, run.errors, re.MULTILINE) is not None


def read_crash(program: Program, run: Run) -> Crash:
    errors, name = from_ascii(run.errors), re.escape(from_ascii(program.source.file_name))
    thrown, lines = [], []
    match program.language.family:
        case "python" if "Traceback (most recent call last)" in errors:
            last = errors.rpartition("Traceback (most recent call last)")[2]
            thrown = re.findall(r"(?m)^(?:\w+\.)*(\w+)(?:: (.*))?$", last)[:1]
            lines = re.findall(rf'File "[^"\n]*{name}", line (\d+)', last)[-1:]
        case "java":
            pattern = (
                r'(?:Exception in thread "[^"\n]*"|Caused by:) (?:[\w$]+\.)*([\w$]+)(?:: (.*))?'
            )
            for found in re.finditer(pattern, errors):
                thrown = [(found[1], found[2] or "")]
                lines = re.findall(rf"\({name}:(\d+)\)", errors[found.end() :])
        case "node":
            thrown = re.findall(r"(?m)^(\w*Error)\b[^:\n]*: (.*)", errors)
            lines = re.findall(rf"{name}:(\d+)", errors)
    kind, message = thrown[0] if thrown else (run.signal or f"exit {run.code}", "")
    if program.language.family == "c":
        message = _sanitizer_reason(errors)
        kind = "SIGABRT" if kind == "exit 3" and message else kind  # how Windows reports abort()
    return Crash(kind, message[:300], int(lines[0]) if lines else None)


def with_sanitizers(
    program: Program, crash: Crash, given: bytes, caps: Caps, stop: threading.Event
) -> Crash:
    """A C or C++ crash with its reason and line, where the compiler has sanitizers."""
    if program.language.family != "c":
        return crash
    try:
        checked = build(program.toolchain, program.source, stop, _SANITIZERS)
    except (CompileError, MachineError):
        return crash
    roomy = caps._replace(seconds=3 * caps.seconds, memory_mb=4 * caps.memory_mb + 512, stack_mb=64)
    errors = run_cold(checked.command(), given, roomy, stop, variables=_SANITIZER_OPTIONS).errors
    line = re.search(rf"\b{re.escape(program.source.file_name)}:(\d+)", errors)
    return Crash(
        crash.kind, _sanitizer_reason(errors) or crash.message, int(line[1]) if line else None
    )


def _sanitizer_reason(errors: str) -> str:
    found = re.search(_SANITIZER_REASON, errors)
    return "".join(found.groups(""))[:300] if found else ""
