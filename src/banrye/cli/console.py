"""The edge: the user's language, and the three standard streams."""

import errno
import io
import os
import sys

from banrye.base.text import LOCALES, Locale, Text

_language: Locale = "en"
_KOREAN_WINDOWS = 0x12
_PIECE = 1 << 16


def set_up(arguments: list[str]) -> None:
    """Pick the language before parsing, because help and usage errors need it too."""
    global _language
    asked = [
        following if argument == "--lang" else argument.removeprefix("--lang=")
        for argument, following in zip(arguments, [*arguments[1:], ""], strict=False)
        if argument == "--lang" or argument.startswith("--lang=")
    ]
    wishes = [*reversed(asked), os.environ.get("BANRYE_LANG", "").lower()[:2]]
    known = [language for wish in wishes for language in LOCALES if wish == language]
    _language = known[0] if known else _system_language()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a CP949 pipe lacks some characters


def language() -> Locale:
    return _language


def say(text: Text) -> str:
    return text.pick(_language).replace("`banrye ", f"`{' '.join(own_command())} ")


def own_command() -> list[str]:
    """As the user started us, since `banrye` may not be on their PATH."""
    if through_checkout := os.environ.get("BANRYE_RUN_PY"):
        return ["python" if sys.platform == "win32" else "python3", through_checkout]
    return ["banrye"]


def write_exactly(text: str) -> None:
    """To standard output as UTF-8 with "\\n", on every platform."""
    sys.stdout.flush()
    for start in range(0, len(text), _PIECE):
        unwritten = text[start : start + _PIECE].encode()
        while unwritten:  # an unbuffered stream may take only a part
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
    sys.stdout.buffer.flush()


def write_json(value: object) -> None:
    import json

    write_exactly(json.dumps(value) + "\n")  # ASCII, which survives any shell's re-encoding


def show(text: Text) -> None:
    print(say(text), flush=True)


def tell(text: Text) -> None:
    print(say(text), file=sys.stderr, flush=True)


def warn(text: Text) -> None:
    tell(Text("경고: {text}", "warning: {text}").fill(text=text))


def error(text: Text) -> None:
    tell(Text("오류: {text}", "error: {text}").fill(text=text))


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def discard_output() -> None:
    """So that Python's last flush of a broken standard output does not complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _system_language() -> Locale:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return "ko" if value.startswith("ko") else "en"
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _KOREAN_WINDOWS:
            return "ko"
    return "en"
