"""The built programs and warm workers of the problems that were used last."""

import threading
from collections.abc import Callable
from typing import Protocol, TypeVar, cast
from weakref import WeakSet

MOST_KEPT = 8


class Lasting(Protocol):
    def refresh(self) -> None:
        """Before it serves another request."""

    def close(self) -> None:
        """Ends its processes. They start again if it is used again."""


Kept = TypeVar("Kept", bound=Lasting)


class RecentProblems:
    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, Lasting]] = {}  # the least recently used comes first
        self._dropped = WeakSet[Lasting]()  # a request that still uses one may restart its workers
        self._lock = threading.Lock()

    def kept(self, name: str, stamp: str, make: Callable[[], Kept]) -> Kept:
        """What was made for this name, unless its stamp has changed since. `make` must be quick."""
        with self._lock:
            old_stamp, lasting = self._kept.pop(name, (None, None))
            if lasting is None or old_stamp != stamp:
                self._dropped.update(filter(None, [lasting]))
                lasting = make()
            self._kept[name] = stamp, lasting
            if len(self._kept) > MOST_KEPT:
                self._dropped.add(self._kept.pop(next(iter(self._kept)))[1])
            dropped = list(self._dropped) if old_stamp != stamp else []
        for each in dropped:
            each.close()
        lasting.refresh()
        return cast(Kept, lasting)

    def close(self) -> None:
        with self._lock:
            every = [*self._dropped, *(lasting for _, lasting in self._kept.values())]
        for each in every:
            each.close()
