"""Keeping other runs from disturbing a timing."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Processors:
    """Runs share the machine, except one that confirms a time-out: it has them all."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._sharing = 0
        self._turn = threading.Lock()

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._turn, self._changed:
            self._sharing += 1
        try:
            yield
        finally:
            with self._changed:
                self._sharing -= 1
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._turn:
            with self._changed:
                self._changed.wait_for(lambda: self._sharing == 0)
            yield
