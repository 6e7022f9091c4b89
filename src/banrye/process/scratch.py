"""Folders for programs to run in."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from banrye.base.home.temporary import temporary_folder

# A program runs in the empty subfolder WORK_NAME, so that a look for its `input.txt` finds nothing,
# as on the site. Its standard streams are the two files above it.
INPUT_NAME, OUTPUT_NAME, WORK_NAME = "banrye-input", "banrye-output", "work"
RETURNED_NAME, RECORDED_NAME = "banrye-returned", "banrye-recorded"

_PREFIX = "banrye-run-"
_IN_MEMORY = "/dev/shm"


def scratch_folder(in_memory: bool = False) -> AbstractContextManager[Path]:
    """`in_memory` is a wish, granted where the system has such a place with room in it."""
    in_memory = in_memory and sys.platform == "linux" and os.access(_IN_MEMORY, os.W_OK)
    in_memory = in_memory and shutil.disk_usage(_IN_MEMORY).free > 1 << 29
    return temporary_folder(Path(_IN_MEMORY if in_memory else tempfile.gettempdir()), _PREFIX)


def scratch_folders() -> Iterator[Path]:
    """Those of every run, living or not."""
    for parent in (tempfile.gettempdir(), _IN_MEMORY):
        yield from Path(parent).glob(_PREFIX + "*")
