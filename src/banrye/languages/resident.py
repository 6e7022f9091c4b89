"""What one toolchain keeps from build to build, when many are to come."""

import shutil
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from banrye.base.home.temporary import remove
from banrye.process.cold import TICK_SECONDS, Caps
from banrye.process.command import Command
from banrye.process.tasks import Task, stop_if_cancelled
from banrye.process.warm import NotStartedError, Reply, Worker

_CAPS = Caps(seconds=10, memory_mb=1024, stack_mb=64)
_MADE_AT_FIRST_SIGHT = 4


class Resident:
    """`compiler` gives the command of a worker that compiles, or None. It is asked once."""

    def __init__(self, lifetime: Task, compiler: Callable[[], Command | None]) -> None:
        self._lifetime, self._compiler = lifetime, compiler
        self._worker: Worker | None = None
        self._compiling, self._making = threading.Lock(), threading.Lock()
        self._background, self._wishes = lifetime.run(Task), Counter[str]()

    def close(self) -> None:
        self._background.end()
        with self._compiling:
            self._dismiss()

    def compile(self, arguments: Sequence[str], folder: Path) -> Reply | None:
        """As the compiler's command would in `folder`. None leaves the build to that command."""
        deadline = time.monotonic() + _CAPS.seconds  # its holder may want a cache lock of ours
        while not self._compiling.acquire(timeout=TICK_SECONDS):
            stop_if_cancelled()
            if time.monotonic() > deadline:
                return None
        try:
            stop_if_cancelled()
            if self._worker is None:
                command = self._compiler()
                self._worker = Worker(command, _CAPS) if command else None
                self._compiler = lambda: None
            if self._worker is None:
                return None
            # A build is short, and cutting it off would cost the compiler all its warmth.
            return self._lifetime.run(self._ask, self._worker, arguments, folder)
        except (NotStartedError, OSError):
            self._dismiss()
            return None
        finally:
            self._compiling.release()

    def wish_for(self, key: str, make: Callable[[], object]) -> None:
        """It is made in the background. Of a folder's many wishes, only those that recur are."""

        def in_turn() -> None:
            with self._making:
                stop_if_cancelled()
                make()
                self._wishes[key] = 0  # it may be dropped from the cache, and wished for again

        self._wishes[key] += 1
        if self._wishes[key] == 1 + (list(self._wishes).index(key) >= _MADE_AT_FIRST_SIGHT):
            self._background.start(in_turn)

    def _ask(self, worker: Worker, arguments: Sequence[str], folder: Path) -> Reply | None:
        for left in list(worker.folder.iterdir()):
            remove(left)
        if any(worker.folder.iterdir()):  # the compiler would find the last file's classes
            raise NotStartedError
        shutil.copytree(folder, worker.folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        for reply in worker.run(["\0".join(arguments).encode()], _CAPS.seconds, float("inf")):
            if reply.code in (0, 1):
                copy = shutil.copyfile
                shutil.copytree(worker.folder, folder, copy_function=copy, dirs_exist_ok=True)
                return reply
        return None

    def _dismiss(self) -> None:
        worker, self._worker, self._compiler = self._worker, None, lambda: None
        if worker:
            worker.close()
