"""The process that works for the server. It answers each order, and ends when its input does."""

import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Any

from banrye.process.tasks import Cancelled, Task, current_task
from banrye.web.events import CANCEL, PATIENCE_SECONDS, REFUSED, error_event, event_line


def main() -> None:
    orders, task = SimpleQueue[tuple[bytes, Task] | None](), current_task()
    incoming, outgoing = _taken(0), os.fdopen(_taken(1), "wb")

    def write(line: bytes) -> None:
        outgoing.write(line)
        outgoing.flush()

    def listen() -> None:
        latest = task.run(Task)
        for line in _lines(incoming):
            if line == CANCEL:
                latest.cancel()
            else:
                orders.put((line, latest := task.run(Task)))
        task.cancel()
        orders.put(None)
        time.sleep(PATIENCE_SECONDS)
        os._exit(1)  # the server may have been killed, and then nobody watches the caps

    write(b"%d\n" % os.getpid())
    threading.Thread(target=listen, daemon=True).start()
    if sys.argv[1] == "questions":
        for line, _ in iter(orders.get, None):
            write(event_line(**_answer(**json.loads(line))))
        return
    from banrye.service import Service
    from banrye.web.one_job import run_job

    def emit(event: dict[str, Any]) -> None:
        write(event_line(**event))

    with Service(is_resident=True) as service:
        for line, job in iter(orders.get, None):
            with job:
                emit(run_job(service, json.loads(line), emit))


def _answer(module: str, function: str, arguments: list[str]) -> dict[str, Any]:
    try:
        return {"result": getattr(import_module(f"banrye.web.{module}"), function)(*arguments)}
    except REFUSED as error:
        return error_event(error)


def _taken(stream: int) -> int:
    """A standard stream for us alone, so that a stray `print` cannot pass for an answer."""
    ours = os.dup(stream)
    with open(os.devnull, "r+b") as nothing:
        os.dup2(nothing.fileno(), stream)
    return ours


def _lines(pipe: int) -> Iterator[bytes]:
    pending = b""
    while True:
        if sys.platform == "win32":  # a pending read would block every DLL that loads meanwhile
            import _winapi
            import msvcrt

            with suppress(OSError):
                while not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(pipe))[0]:
                    time.sleep(0.01)
        if not (more := os.read(pipe, 1 << 20)):
            return
        *whole, pending = (pending + more).split(b"\n")
        yield from (line + b"\n" for line in whole)


if __name__ == "__main__":
    with suppress(Cancelled, KeyboardInterrupt, BrokenPipeError), Task():
        main()
