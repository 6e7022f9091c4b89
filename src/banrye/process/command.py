"""A command to run, with all that it may reach outside its scratch folder."""

import os
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from banrye.base.home import cache_folder, data_folder

# What tools need in order to start. Anything else may be a secret, or change a verdict.
_ALLOWED = (
    *("PATH", "LD_LIBRARY_PATH", "JAVA_HOME", "DEVELOPER_DIR", "SDKROOT"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "OS"),
    *("NUMBER_OF_PROCESSORS", "PROCESSOR_ARCHITECTURE"),
)
_HOMES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
_TEMPORARY = ("TMPDIR", "TMP", "TEMP")
# Even with no guard these go, since they change how a program behaves and the site lacks them.
_DROPPED = (
    *("PYTHON", "PYPY", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA", "CLASSPATH", "NODE_"),
    *("LC_", "LANG", "FORCE_COLOR", "TERM", "MALLOC_", "ASAN_", "UBSAN_", "BANRYE_", "__PYVENV"),
)
_AS_ON_SITE = {
    "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
    "PYTHONUTF8": "1",
    # Programmers' and SWEA's Pythons are older than the 4,300-digit limit on int() and str().
    "PYTHONINTMAXSTRDIGITS": "0",
}
_TOOL_FOLDERS = ("bin", "sbin", "lib", "lib64", "libexec", "include")


class Guard(IntEnum):
    """How firmly a command is confined. Each includes those before it."""

    OFF = 0
    ENVIRONMENT = 1  # only allowed variables
    WRITES = 2  # and, where the system can bar them, the network and signals
    FULL = 3  # reads too, and its home is its scratch folder


class Command(NamedTuple):
    """It may read the system's own files and `reads`, and change its scratch folder and `writes`."""

    words: Sequence[str]
    guard: Guard = Guard.FULL
    reads: Sequence[Path] = ()
    writes: Sequence[Path] = ()
    variables: Mapping[str, str] = {}
    gives_way: bool = False  # to other programs that want a processor; not on Windows

    def plus(
        self,
        *words: str,
        reads: Iterable[Path] = (),
        writes: Iterable[Path] = (),
        variables: Mapping[str, str] = {},
    ) -> "Command":
        return Command(
            [*self.words, *words],
            self.guard,
            (*self.reads, *reads),
            (*self.writes, *writes),
            {**self.variables, **variables},
            self.gives_way,
        )

    def environment(self, scratch: Path) -> dict[str, str]:
        if self.guard == Guard.OFF:
            names = [name for name in os.environ if not name.startswith(_DROPPED)]
        else:
            names = [name for name in (*_ALLOWED, *_HOMES) if name in os.environ]
        moved = _TEMPORARY + _HOMES if self.guard == Guard.FULL else _TEMPORARY
        inherited = {name: os.environ[name] for name in names}
        return inherited | dict.fromkeys(moved, str(scratch)) | _AS_ON_SITE | dict(self.variables)


def private_folders() -> tuple[str, ...]:
    """Where the user's own things are, and other programs' runs."""
    home = os.path.expanduser("~")
    ours = str(data_folder()), str(cache_folder()), tempfile.gettempdir()
    return home, os.path.join(home, ".local", "share"), *ours


@lru_cache(256)
def tools_only(folder: str | Path, private: tuple[str, ...]) -> tuple[str, ...]:
    """The folder by its real path; or, if it holds a private one, as ~/.local does, its tools."""
    real = Path(os.path.realpath(folder))
    if any(Path(os.path.realpath(each)).is_relative_to(real) for each in private):
        return tuple(str(real / name) for name in _TOOL_FOLDERS)
    return (str(real),)
