"""From adapted source to a program that can be started, cached by content."""

import re
import shutil
import sys
import tempfile
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from banrye.errors import DISK_FULL, MachineError
from banrye.home.cache import cached, key_of
from banrye.home.settings import bad_settings
from banrye.runner import c_family
from banrye.runner.adapting import Adapted, Habit
from banrye.runner.cold import Caps, run_cold
from banrye.runner.java_source import from_ascii
from banrye.runner.languages import Language
from banrye.text import Text

WORKERS = Path(__file__).with_name("workers")
_FAILURE = "compile-errors.txt"
_COMPILER_CAPS = Caps(seconds=90, memory_mb=3072, stack_mb=64)
# The site offers other standards too, and these complaints suggest one. Before 17, `visit`,
# `data` and `size` were free for a learner's globals.
_OTHER_STANDARDS = {
    "20": r"(?i)c\+\+2[0-9a-z]|\branges\b|\bviews\b|contains|starts_with|ends_with|<=>|\bssize\b",
    "14": r"is ambiguous|redeclared as different",
}
_STANDARD = "standard.txt"
_COMPILER_ROOM_BYTES = 16 << 20
_USABLE_STACK_KB = {"win32": 7000, "darwin": 60_000}
_COMPILER_DIED = Text(
    "컴파일러가 끝까지 돌지 못했습니다: {why}", "the compiler did not finish: {why}"
)


class Toolchain(NamedTuple):
    """`stamp` changes when a tool does. `idle_mb` is the peak memory of an empty program."""

    language: Language
    tools: Mapping[str, str]
    stamp: str
    idle_mb: float = 0


class CompileError(Exception):
    """The source is at fault. The message is the compiler's."""


class Program(NamedTuple):
    toolchain: Toolchain
    source: Adapted
    folder: Path

    @property
    def language(self) -> Language:
        return self.toolchain.language

    def command(self, heap_mb: float = 1024, stack_mb: int = 512) -> list[str]:
        folder, sizes = self.folder, {"heap_mb": int(heap_mb), "stack_mb": stack_mb}
        sizes["usable_stack_kb"] = _USABLE_STACK_KB.get(sys.platform, 65_536)
        if self.language.family == "c" and sys.platform == "win32":
            folder = c_family.with_windows_stack(folder, stack_mb)
        return _filled(self.language.run, self.toolchain, self.source, build=folder, **sizes)


def build(
    toolchain: Toolchain,
    source: Adapted,
    stop: threading.Event,
    flags: Sequence[str] = (),
    headers: Sequence[Path] = (),
    caches_failure: bool = True,
) -> Program:
    """`headers` are copied beside the source."""
    language = toolchain.language
    command = _filled(language.compile, toolchain, source, build=".") + list(flags)
    beside = {path.name: path for path in headers}
    if language.family == "c":
        command, ours = c_family.completed(command, source)
        beside |= ours

    def make(folder: Path) -> None:
        (folder / source.file_name).write_bytes(source.text.encode(errors="replace"))
        for name, path in beside.items():
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(path, folder / name)
        errors = _compile(command, folder, stop, language) if language.compile else None
        if errors is not None:
            if not caches_failure:
                raise CompileError(errors)
            (folder / _FAILURE).write_bytes(errors.encode())

    contents = [path.read_bytes() for path in beside.values()]
    folder = cached("build", key_of(toolchain.stamp, command, source.text, contents), make)
    if (folder / _FAILURE).exists():
        raise CompileError((folder / _FAILURE).read_bytes().decode())
    if (folder / _STANDARD).exists():
        standard = Habit("cpp-standard", detail=(folder / _STANDARD).read_text())
        source = source._replace(habits=[*source.habits, standard])
    return Program(toolchain, source, folder)


def _compile(
    command: list[str], folder: Path, stop: threading.Event, language: Language
) -> str | None:
    """The compiler's complaint, or None."""
    run = run_cold(command, b"", _COMPILER_CAPS, stop, folder)
    message = from_ascii(run.output.decode(errors="replace") + run.errors)
    if run.succeeded:
        return None
    # A compiler removes its temporary files as it fails, and its complaint may not have fitted.
    free = min(shutil.disk_usage(each).free for each in (folder, tempfile.gettempdir()))
    if free < _COMPILER_ROOM_BYTES or re.search(
        "No space left|File too large|quota exceeded", message
    ):
        raise MachineError(DISK_FULL)
    starved = re.search("Killed signal|Cannot allocate|size limit exceeded", message)
    if why := run.overrun or run.signal or (starved and starved[0]):
        raise MachineError(_COMPILER_DIED.fill(why=why))
    for year, complaint in _OTHER_STANDARDS.items():
        other = [f"-std=gnu++{year}" if word == "-std=gnu++17" else word for word in command]
        if other != command and re.search(complaint, message):
            if _compile(other, folder, stop, language) is None:
                (folder / _STANDARD).write_text(year)
                return None
    if language.family == "python":  # the first frames are those of our own check
        message = re.sub(r'(?s)\ATraceback.*?(?=  File "main\.py"|\w+Error)', "", message)
    return message.replace(f"{folder}/", "")


def _filled(
    words: Sequence[str], toolchain: Toolchain, source: Adapted, **more: object
) -> list[str]:
    exe = ".exe" if sys.platform == "win32" else ""
    names = {**toolchain.tools, "source": source.file_name, "entry": source.entry, "exe": exe}
    try:
        return [word.format(**names, **more) for word in words]
    except (LookupError, ValueError, AttributeError) as error:
        raise bad_settings(f"languages.{toolchain.language.name}: {error!r}") from None
