"""Many inputs through one living runtime, each behaving as a fresh start would.

A worker finds its inputs in the file "../batch" when a byte arrives on standard input. It appends
a reply for each to "../replies", and answers with READY. Replies are in a file so that, after a
hang or a crash, those before it tell which input was to blame. All numbers are 32-bit
big-endian: an input is (size, bytes), a reply (exit code, two sizes, crash's kind, output).

Warm runs only find suspects. A verdict always comes from a cold run.
"""

import os
import queue
import struct
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import NamedTuple

from banrye.process.child import Child, Launch, signal_name
from banrye.process.cold import TICK_SECONDS, Caps
from banrye.process.command import Command
from banrye.process.scratch import OUTPUT_NAME, WORK_NAME, scratch_folder
from banrye.process.start import start
from banrye.process.tasks import stop_if_cancelled

READY = b"\x06"
_REPLY = struct.Struct(">iII")
_MOST_REPLY_BYTES = 1 << 25
_START_SECONDS = 2
_BUSY_START_SECONDS = 30  # for a runtime that is still at work, as a JVM on a slow laptop is


class NotStartedError(Exception):
    """The worker never became ready, so the program has to run cold."""


class Reply(NamedTuple):
    code: int
    crash: str
    output: bytes

    @property
    def crash_kind(self) -> str:
        """As a cold run's crash would be named."""
        return self.crash or signal_name(self.code) or f"exit {self.code}"


class Worker:
    """It starts on first use, and again after it has had to be killed."""

    def __init__(self, command: Command, caps: Caps) -> None:
        self._command, self._caps = command, caps
        self._cleanup = ExitStack()
        self._folder = self._cleanup.enter_context(scratch_folder(in_memory=True))
        self.folder = self._folder / WORK_NAME  # where it runs
        self.folder.mkdir()
        self._child: Child | None = None
        self._signals: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._orders, self._is_ready = -1, False

    def close(self) -> None:
        with self._cleanup:
            self._kill()

    def start_early(self) -> None:
        """So that its runtime starts while something else goes on."""
        if self._child is None:
            (self._folder / "replies").write_bytes(b"")
            (self._folder / "batch").write_bytes(b"")
            self._launch()

    def run(self, inputs: Sequence[bytes], patience: float, deadline: float) -> list[Reply]:
        """A reply for each input, up to one that ran away: it hung, died, or outgrew a cap.

        `patience` is the time that one input may take. The list is also short past `deadline`.
        """
        (self._folder / "replies").write_bytes(b"")
        (self._folder / "batch").write_bytes(b"".join(len(i).to_bytes(4) + i for i in inputs))
        if self._child is None:
            self._launch()
        is_done = False
        try:
            if not self._is_ready:
                self._await_start()
            with suppress(OSError):  # it has died, which the wait below finds
                os.write(self._orders, b"\n")
            is_done = self._await_ready(patience, deadline)
        finally:
            if not is_done:  # also when cancelled, or its late reply would pass for the next
                self._kill()
        data, replies, at = (self._folder / "replies").read_bytes(), [], 0
        while at + _REPLY.size <= len(data):
            code, crash_size, output_size = _REPLY.unpack_from(data, at)
            middle = at + _REPLY.size + crash_size
            crash, at = data[middle - crash_size : middle], middle + output_size
            if at <= len(data):
                replies.append(Reply(code, crash.decode(errors="replace"), data[middle:at]))
        return replies

    def _launch(self) -> None:
        self._is_ready = False
        (self._folder / OUTPUT_NAME).write_bytes(b"")
        their_input, self._orders = os.pipe()
        answers, their_output = os.pipe()
        self._signals = queue.SimpleQueue()
        threading.Thread(target=_relay, args=(answers, self._signals), daemon=True).start()
        ours = {"BANRYE_WARM": "1", "BANRYE_RETURNED": f"../{OUTPUT_NAME}"}
        environment = self._command.environment(self.folder) | ours
        with open(os.devnull, "wb") as nowhere:
            streams = their_input, their_output, nowhere.fileno()
            try:
                self._child = start(
                    Launch(
                        self._command.plus(writes=[self._folder]),
                        self.folder,
                        streams,
                        environment,
                        self._caps.stack_mb,
                        3600,
                    )
                )
            finally:
                os.close(their_input)
                os.close(their_output)

    def _await_start(self) -> None:
        assert self._child is not None
        self._is_ready, deadline = True, time.monotonic() + _BUSY_START_SECONDS
        while not self._await_ready(_START_SECONDS, deadline):
            before = self._child.usage().cpu_seconds
            time.sleep(2 * TICK_SECONDS)
            is_at_work = self._child.usage().cpu_seconds > before or self._child.is_runnable()
            if self._await_ready(0, deadline):
                return
            if not is_at_work or self._child.wait(0) or time.monotonic() > deadline:
                raise NotStartedError

    def _await_ready(self, patience: float, deadline: float) -> bool:
        assert self._child is not None
        progress, progressed_at = 0, time.monotonic()
        while True:
            with suppress(queue.Empty):
                if self._signals.get(timeout=TICK_SECONDS) == READY:
                    return True
                self._signals.put(b"")  # it has died, and stays dead
                return False
            stop_if_cancelled()
            now, replied = time.monotonic(), self._size("replies")
            if replied != progress:
                progress, progressed_at = replied, now
            if (
                now > min(deadline, progressed_at + patience)
                or replied > _MOST_REPLY_BYTES
                or self._size(OUTPUT_NAME) > self._caps.output_bytes
                or self._child.usage().memory_mb > self._caps.memory_mb
            ):
                return False

    def _size(self, name: str) -> int:
        with suppress(OSError):
            return os.path.getsize(self._folder / name)
        return 0

    def _kill(self) -> None:
        if self._child is not None:
            child, self._child = self._child, None
            os.close(self._orders)
            child.kill()


def _relay(pipe: int, signals: queue.SimpleQueue[bytes]) -> None:
    """Windows cannot wait on a pipe with a time-out, but it can on a queue."""
    with open(pipe, "rb", buffering=0) as answers:
        while data := answers.read(4096):
            for _ in range(data.count(READY)):
                signals.put(READY)
    signals.put(b"")
