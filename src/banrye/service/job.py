"""One request at work, as a stream of events."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Self

from banrye.base.progress import Progress
from banrye.judge.pipeline import Confirmed
from banrye.judge.report import Report
from banrye.process.tasks import WAKE_SECONDS, Task


class FileJudged(NamedTuple):
    report: Report


class Done(NamedTuple):
    result: Any


Event = Progress | Confirmed | FileJudged | Done


class Job:
    """Iterating gives its events, of which Done is the last, or raises what the work raised.

    Use it in `with`. Leaving that early cancels this job alone, and waits until it has stopped.
    """

    def __init__(
        self, work: Callable[[Callable[[Event], None]], object], afterwards: Callable[[], None]
    ) -> None:
        self._events = SimpleQueue[Event | BaseException]()
        self._task, self._is_over = Task(), False

        def run() -> None:
            try:
                self._events.put(Done(work(self._events.put)))
            except BaseException as error:
                self._events.put(error)
            afterwards()

        self._task.start(run)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._task.end()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Event:
        while not self._is_over:
            with suppress(Empty):
                event = self._events.get(timeout=WAKE_SECONDS)
                self._is_over = isinstance(event, Done | BaseException)
                if isinstance(event, BaseException):
                    raise event
                return event
        raise StopIteration
