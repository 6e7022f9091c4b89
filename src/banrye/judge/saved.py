"""Saved counterexamples: `counterexamples/v1/PROBLEM/NAME.in` and `.ans` in the data folder.

NAME is a hash of the input, so two runs never fight over one. Beside them, `NAME.FILE.failed`
says that a learner's file failed it when last judged, and holds the test's name.
"""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from banrye.home import data_folder, write_atomically
from banrye.subjects import Test

_VERSION = "v1"
_MOST_FROM_OTHER_FILES = 10
_SMALL_BYTES = 1 << 14


class Saved(NamedTuple):
    path: Path
    size: int
    test_name: str
    failed_before: bool


class Shelf:
    """One problem's counterexamples, as one learner's file sees them."""

    def __init__(self, problem_id: str, owner: str) -> None:
        self._folder = (
            data_folder() / "counterexamples" / _VERSION / re.sub(r"[^\w-]", "_", problem_id)
        )
        self._mark = f".{_digest(os.fsencode(owner))}.failed"

    def everything(self) -> list[Saved]:
        """Newest first."""
        found = []
        with suppress(OSError):
            names = set(os.listdir(self._folder))
            for path in (self._folder / name for name in names if name.endswith(".in")):
                with suppress(OSError):
                    mark, status = path.with_suffix(self._mark), path.stat()
                    failed = mark.name in names
                    name = mark.read_text("utf-8", "replace") if failed else "saved"
                    found.append((-status.st_mtime, Saved(path, status.st_size, name, failed)))
        return [saved for _, saved in sorted(found)]

    def to_try(self) -> list[Saved]:
        """Those that this file failed, then a few small ones that other files did."""
        every = self.everything()
        own = [saved for saved in every if saved.failed_before]
        others = [s for s in every if not s.failed_before and s.size < _SMALL_BYTES]
        return own + others[:_MOST_FROM_OTHER_FILES]

    def save(self, test: Test) -> Path:
        path = self._folder / f"{_digest(test.input)}.in"
        # The answer first: an input is never there without it.
        write_atomically(path.with_suffix(".ans"), test.answer)
        write_atomically(path, test.input)
        write_atomically(path.with_suffix(self._mark), test.name.encode())
        return path

    def mark_passed(self, saved: Saved) -> None:
        with suppress(OSError):
            saved.path.with_suffix(self._mark).unlink()


def save_elsewhere(test: Test) -> Path:
    """For when the data folder cannot be written."""
    path = Path(tempfile.mkdtemp(prefix="banrye-counterexample-"), "1.in")
    write_atomically(path.with_suffix(".ans"), test.answer)
    write_atomically(path, test.input)
    return path


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
