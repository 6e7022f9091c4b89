"""The source files under a folder, and which of them have just been saved."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from banrye.languages.toolbox import Toolbox
from banrye.process.tasks import current_task

_POLL_SECONDS = 0.01
_IDLE_SHARE = 10  # times as long as a look takes, so that a large folder does not keep a core busy
_EMPTY_SECONDS = 0.3  # an editor may empty a file well before it writes it
_NOT_THE_LEARNERS = {"node_modules", "__pycache__", "site-packages", "venv", "CMakeFiles"}


def is_source(path: Path, toolbox: Toolbox) -> bool:
    return (
        toolbox.language_of(path) is not None and not path.name.startswith(".") and path.is_file()
    )


def sources_under(folder: Path, toolbox: Toolbox) -> Iterator[Path]:
    """In a fixed order. Links to folders are not followed, so a loop of them does no harm."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            f for f in folders if f not in _NOT_THE_LEARNERS and not f.startswith(".")
        )
        paths = (Path(parent, name) for name in sorted(names))
        yield from (path for path in paths if is_source(path, toolbox))


class Saves:
    """Files saved since the last look. Comparing stamps sees an editor that replaces the file,
    and works on shared and network drives, where change events do not arrive."""

    def __init__(self, paths: Sequence[Path], toolbox: Toolbox) -> None:
        self._paths, self._toolbox = paths, toolbox
        self._seen = self._stamps()

    def wait(self) -> list[Path]:
        previous, since = self._seen, time.monotonic()
        while True:
            started, now = time.monotonic(), self._stamps()
            since = since if now == previous else started
            changed = [path for path, stamp in now.items() if self._seen.get(path) != stamp]
            is_empty = any(now[path][1] == 0 for path in changed)
            if changed and started - since > _EMPTY_SECONDS * is_empty:  # it is written whole
                self._seen = now
                return changed
            previous, cost = now, time.monotonic() - started
            time.sleep(_POLL_SECONDS if changed else max(_POLL_SECONDS, _IDLE_SHARE * cost))

    def is_saved_again(self, path: Path) -> bool:
        return _stamp_of(path) not in (None, self._seen.get(path))

    def cancel_when_saved(self, path: Path) -> None:
        """The current task."""
        while not (current_task().is_cancelled or self.is_saved_again(path)):
            time.sleep(_POLL_SECONDS)
        current_task().cancel()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        each = (sources_under(p, self._toolbox) if p.is_dir() else [p] for p in self._paths)
        return {path: stamp for paths in each for path in paths if (stamp := _stamp_of(path))}


def _stamp_of(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
