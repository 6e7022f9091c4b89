"""The process that works for the server. It answers each order, and ends when its input does."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Any, BinaryIO

from banrye.process.tasks import Cancelled, Task, current_task
from banrye.web.events import PATIENCE_SECONDS, REFUSED, error_event, event_line


def main() -> None:
    orders, task = SimpleQueue[bytes](), current_task()
    incoming, outgoing = os.fdopen(_taken(0), "rb"), os.fdopen(_taken(1), "wb")

    def write(line: bytes) -> None:
        outgoing.write(line)
        outgoing.flush()

    def listen() -> None:
        while line := _next_line(incoming):
            orders.put(line)
        task.cancel()
        orders.put(b"")
        time.sleep(PATIENCE_SECONDS)
        os._exit(1)  # the server may have been killed, and then nobody watches the caps

    write(b"%d\n" % os.getpid())
    threading.Thread(target=listen, daemon=True).start()
    for order in map(json.loads, iter(orders.get, b"")):
        if "kind" in order:
            from banrye.web.one_job import run_job

            write(event_line(**run_job(order, lambda event: write(event_line(**event)))))
        else:
            write(event_line(**_answer(**order)))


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


def _next_line(incoming: BinaryIO) -> bytes:
    if sys.platform == "win32":  # a pending read would block every DLL that loads meanwhile
        import _winapi
        import msvcrt

        with suppress(OSError):
            while not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(incoming.fileno()))[0]:
                time.sleep(0.01)
    return incoming.readline()


if __name__ == "__main__":
    with suppress(Cancelled, KeyboardInterrupt, BrokenPipeError), Task():
        main()
