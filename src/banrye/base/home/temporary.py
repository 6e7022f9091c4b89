"""Files and folders that last as long as the process that made them, even if it is killed.

A name holds its maker's computer and process, so that a later run can tell what is abandoned.
"""

import os
import re
import shutil
import sys
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_MAKER = re.compile(r"([0-9a-f]{8})-(\d{1,9})-[0-9a-f]{12}\b")
_ABANDONED_SECONDS = 2 * 86_400  # longer than the longest search


def temporary_name() -> str:
    return f"{_this_computer()}-{os.getpid()}-{os.urandom(6).hex()}"


def new_folder(parent: Path, prefix: str) -> Path:
    """Not `mkdtemp`: on Windows, one that an administrator made shuts the user out later."""
    folder = parent / (prefix + temporary_name())
    folder.mkdir(0o777 if sys.platform == "win32" else 0o700)
    return folder.resolve()  # as other programs see it, which under Store Python differs


@contextmanager
def temporary_folder(parent: Path, prefix: str) -> Iterator[Path]:
    folder = new_folder(parent, prefix)
    try:
        yield folder
    finally:
        remove(folder)


def remove_abandoned(paths: Iterable[Path]) -> None:
    """Those of these temporary paths whose maker has ended."""
    for path in paths:
        with suppress(OSError):
            if time.time() - path.lstat().st_mtime > _ABANDONED_SECONDS or _has_ended(path.name):
                remove(path)


def remove(path: Path) -> None:
    """As much as can be removed. A link goes, and not what it leads to."""
    shutil.rmtree(path, onerror=_remove_read_only)
    with suppress(OSError):
        path.unlink()


def _remove_read_only(_: object, name: str, __: object) -> None:
    """Windows keeps a read-only file, such as git's, until it is made writable."""
    if sys.platform == "win32" and os.path.isfile(name) and not os.path.islink(name):
        with suppress(OSError):
            os.chmod(name, 0o666)
            os.unlink(name)


def _has_ended(name: str) -> bool:
    maker = _MAKER.search(name)
    if not maker or maker[1] != _this_computer() or int(maker[2]) == os.getpid():
        return False
    import psutil

    return not psutil.pid_exists(int(maker[2]))


def _this_computer() -> str:
    """A shared folder may hold the work of another computer, or of a container."""
    if sys.platform == "win32":
        name = os.environ.get("COMPUTERNAME", "")
    else:
        name = os.uname().nodename
    return f"{zlib.crc32(os.fsencode(name)):08x}"
