"""The life of one program's warm workers: started on first use, given up if they fail, closed."""

import math
import threading
import weakref
from collections.abc import Sequence

from banrye.process.cold import Caps
from banrye.process.command import Command
from banrye.process.warm import NotStartedError, Reply, Worker


class Workers:
    """One worker for each lane. Threads that share a lane take turns.

    `command` starts a worker. While it is None, the owner has to run the program cold.
    """

    def __init__(self, caps: Caps) -> None:
        self.command: Command | None = None
        self._caps = caps
        self._started: dict[int, Worker] = {}
        self._locks: dict[int, threading.Lock] = {}
        weakref.finalize(self, _close, self._started, self._locks)

    def run(
        self, inputs: Sequence[bytes], patience: float, deadline: float = math.inf, lane: int = 0
    ) -> list[Reply] | None:
        """As `Worker.run`, or None if there is no command or the worker does not start."""
        with self._lock(lane):
            if (command := self.command) is None:
                return None
            try:
                return self._worker(command, lane).run(inputs, patience, deadline)
            except NotStartedError:
                self.command = None
                return None

    def start_early(self, command: Command) -> None:
        """Starts the first lane's worker without waiting for it, and without setting `command`."""
        with self._lock(0):
            self._worker(command, 0).start_early()

    def close(self) -> None:
        """Ends the processes. A later run starts new ones."""
        _close(self._started, self._locks)

    def _lock(self, lane: int) -> threading.Lock:
        return self._locks.setdefault(lane, threading.Lock())

    def _worker(self, command: Command, lane: int) -> Worker:
        if lane not in self._started:
            self._started[lane] = Worker(command, self._caps)
        return self._started[lane]


def _close(started: dict[int, Worker], locks: dict[int, threading.Lock]) -> None:
    for lane in list(started):
        with locks[lane]:
            if worker := started.pop(lane, None):
                worker.close()
