"""A process that answers one request at a time, through its standard streams and with no files.

Each message is its size, as 4 big-endian bytes, and then its content. A warm worker's round trip
costs several times as much, which counts for a function that is called thousands of times.
"""

import os
import threading
import time
from contextlib import ExitStack, suppress

from banrye.process.child import Launch
from banrye.process.cold import TICK_SECONDS, Caps
from banrye.process.command import Command
from banrye.process.scratch import scratch_folder
from banrye.process.start import start
from banrye.process.tasks import Task, current_task, stop_if_cancelled


class Conversation:
    """`caps.seconds` is for each request. One thread may ask at a time."""

    def __init__(self, command: Command, caps: Caps) -> None:
        self._caps, self._is_over = caps, threading.Event()
        self._asking: tuple[Task, float] | None = None
        with ExitStack() as held:
            folder = held.enter_context(scratch_folder())
            (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
            self._requests = held.enter_context(open(requests, "wb", buffering=0))
            self._replies = held.enter_context(open(replies, "rb"))
            with open(their_input), open(their_output, "w"), open(os.devnull, "w") as nowhere:
                streams = their_input, their_output, nowhere.fileno()
                whole, variables = command.plus(writes=[folder]), command.environment(folder)
                self._child = start(Launch(whole, folder, streams, variables, caps.stack_mb, 3600))
            self._watcher = threading.Thread(target=self._watch, args=[held.pop_all()], daemon=True)
        self._watcher.start()

    def close(self) -> None:
        self._is_over.set()
        if self._watcher is not threading.current_thread():  # where a finalizer may happen to run
            self._watcher.join()

    def ask(self, request: bytes) -> bytes | None:
        """None if it has died, or was ended for passing a cap."""
        self._asking, reply = (current_task(), time.monotonic() + self._caps.seconds), None
        with suppress(OSError):
            unsent = memoryview(len(request).to_bytes(4) + request)
            while unsent:
                unsent = unsent[self._requests.write(unsent) :]
            if 0 < (size := int.from_bytes(self._replies.read(4))) <= self._caps.output_bytes:
                reply = self._replies.read(size)
        self._asking = None
        stop_if_cancelled()
        return reply

    def _watch(self, held: ExitStack) -> None:
        """Ending the process is what wakes a thread that waits for its reply."""
        while not self._is_over.wait(5 * TICK_SECONDS):
            if self._child.usage().memory_mb > self._caps.memory_mb:
                break
            if (asking := self._asking) and (
                asking[0].is_cancelled or time.monotonic() > asking[1]
            ):
                break
        with held:
            self._child.kill()
            self._is_over.wait()
