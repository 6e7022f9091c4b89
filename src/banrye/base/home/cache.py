"""Folders that are made once and found again by a key. A damaged one is simply made again."""

import atexit
import hashlib
import json
import os
import tempfile
import threading
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from banrye.base.home import cache_folder
from banrye.base.home.packing import packed, unpacked
from banrye.base.home.temporary import new_folder, remove, remove_abandoned, temporary_folder

_VERSION = "v1"
_MANIFEST, _VALUE = "manifest.json", "value.json"
DRAFT, _STAND_IN = "draft-", "banrye-cache-"
_SMALL_BYTES = 1 << 16
_large_hashes: dict[tuple[str, int, int, int], str] = {}
_locks = [threading.RLock() for _ in range(1024)]
_grown = threading.Event()


class CacheLostError(OSError):
    """An entry went while it was in use, as when another run clears the cache."""


def key_of(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


def states_of(files: Iterable[Path | str]) -> list[tuple[str, str]]:
    """Each file's name and a hash of its content, for a key that changes when one of them does."""
    return [(os.path.basename(path), _hash_of(path)) for path in sorted(map(str, files))]


def _hash_of(path: str) -> str:
    try:
        with open(path, "rb", buffering=0) as file:
            if len(start := file.read(_SMALL_BYTES)) < _SMALL_BYTES:
                return hashlib.sha256(start + file.read()).hexdigest()
            status = os.fstat(file.fileno())
            # Judging a folder asks again for each of its files, and a user's tests may be large.
            known = path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            if known not in _large_hashes:
                file.seek(0)
                _large_hashes[known] = hashlib.file_digest(file, "sha256").hexdigest()
            return _large_hashes[known]
    except OSError:  # whoever needs the file will say what is wrong with it
        return ""


def entry_name(kind: str, key: str) -> str:
    """Entries, and the drafts that they are made in, stand side by side in one folder."""
    return f"{kind}-{key}"


def found(kind: str, key: str) -> Path | None:
    entry = _root(cache_folder()) / entry_name(kind, key)
    return entry if is_whole(entry) else None


def recall(kind: str, key: str, *records: type) -> Any:
    """The value that `remember` was given, or None. `records` are the classes that it holds."""
    with suppress(OSError, ValueError):
        if folder := found(kind, key):
            return unpacked((folder / _VALUE).read_bytes(), records)
    return None


def remember(kind: str, key: str, value: object) -> None:
    def make(folder: Path) -> None:
        (folder / _VALUE).write_bytes(packed(value))

    drop(kind, key)
    cached(kind, key, make)


def drop(kind: str, key: str) -> None:
    remove(_root(cache_folder()) / entry_name(kind, key))


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder for `key`, which `make` fills if it is absent or differs from its checksums."""
    entry = _root(cache_folder()) / entry_name(kind, key)
    if is_whole(entry):
        return entry
    with _locks[hash(entry) % len(_locks)]:
        if is_whole(entry):
            return entry
        entry.parent.mkdir(parents=True, exist_ok=True)
        with temporary_folder(entry.parent, DRAFT) as draft:
            make(draft)
            (draft / _MANIFEST).write_text(json.dumps(_checksums(draft)))
            _publish(draft, entry)
    _grown.set()
    return entry


def size_in_bytes() -> int:
    return _size(cache_folder() / _VERSION)


def clear() -> None:
    remove(cache_folder() / _VERSION)


def trim(cap_mb: float) -> None:
    """Drop what killed runs left and, if this one added any, the oldest entries over the cap."""
    remove_abandoned(_root(cache_folder()).glob(DRAFT + "*"))
    remove_abandoned(Path(tempfile.gettempdir()).glob(_STAND_IN + "*"))
    if not _grown.is_set():
        return
    _grown.clear()
    with suppress(OSError):  # another run may be trimming too
        entries = sorted((e.stat().st_mtime, _size(e), e) for e in _root(cache_folder()).iterdir())
        excess = sum(size for _, size, _ in entries) - cap_mb * 2**20
        for _, size, entry in entries:
            if excess > 0 and not entry.name.startswith(DRAFT):
                remove(entry)
                excess -= size


@cache
def _root(home: Path) -> Path:
    """A read-only home costs speed, not the verdict: the cache then lasts for this run."""
    try:
        (home / _VERSION).mkdir(parents=True, exist_ok=True)
        new_folder(home / _VERSION, DRAFT).rmdir()
    except OSError:
        stand_in = new_folder(Path(tempfile.gettempdir()), _STAND_IN)
        atexit.register(remove, stand_in)
        return stand_in
    # Store Python sees %LOCALAPPDATA% redirected, and the compilers that it starts do not.
    return (home / _VERSION).resolve()


def _publish(draft: Path, entry: Path) -> None:
    for attempts_left in reversed(range(20)):
        try:
            draft.rename(entry)
            return
        except OSError:
            if is_whole(entry):  # another run got there first
                return
            if not attempts_left:
                raise
            remove(entry)
            time.sleep(0.05)  # on Windows a virus scanner may hold a new file for a moment


def is_whole(entry: Path) -> bool:
    try:
        whole: bool = json.loads((entry / _MANIFEST).read_bytes()) == _checksums(entry)
        os.utime(entry)
    except (OSError, ValueError):
        return False
    return whole


def _checksums(folder: Path) -> dict[str, list[int]]:
    return {
        path.relative_to(folder).as_posix(): [
            zlib.crc32(path.read_bytes()),
            os.access(path, os.X_OK),
        ]
        for parent, _, names in os.walk(folder)
        for path in (Path(parent, name) for name in names if name != _MANIFEST)
    }


def _size(folder: Path) -> int:
    walk = os.walk(folder)
    return sum(os.path.getsize(Path(parent, name)) for parent, _, names in walk for name in names)
