"""The one loop, acceptance rule and cache. It takes a predicate and knows no process."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar

from banrye.inputs.formats.values import Size

Input = TypeVar("Input")
Pass = Callable[[], object]
Minimality = Literal["proven", "local", "none"]
# How a program did on an input, beside the failure that is being shrunk.
Likeness = Literal["passes", "same", "other"]

SMALL = 150  # values; up to here the passes that try many things are affordable


class OutOfTimeError(Exception):
    """Raised by the predicate when the budget is spent. The engine keeps its best."""


class Engine(Generic[Input]):
    """`best` is the smallest input known to fail. No input is run twice."""

    def __init__(
        self,
        start: Input,
        size_of: Callable[[Input], Size],
        spell: Callable[[Input], str | bytes],
        run: Callable[[Sequence[Input]], list[Likeness]],
    ) -> None:
        self.best, self.size = start, size_of(start)
        self._size_of, self._spell, self._run = size_of, spell, run
        self._known: dict[int, Likeness] = {}

    def offer(self, candidate: Input | None) -> bool:
        """Adopt it if it is strictly smaller and fails in the same way. None is an invalid edit."""
        self._run([])  # time runs out on edits that are never run, too
        if candidate is None:
            return False
        key = hash(self._spell(candidate))
        if self._known.get(key, "same") != "same":
            return False
        size = self._size_of(candidate)
        if size >= self.size:
            return False
        if key not in self._known:
            (self._known[key],) = self._run([candidate])
        if adopted := self._known[key] == "same":
            self.best, self.size = candidate, size
        return adopted

    def ask(self, candidates: Sequence[Input]) -> list[Likeness]:
        """Run many at once, and adopt none."""
        keys = [hash(self._spell(each)) for each in candidates]
        new = {k: each for k, each in zip(keys, candidates, strict=True) if k not in self._known}
        self._known |= zip(new, self._run(list(new.values())), strict=True)
        return [self._known[key] for key in keys]

    def repeat(self, *tiers: Sequence[Pass]) -> None:
        """To a fixed point. A later tier gets a turn only when the earlier ones gain nothing."""
        level = 0
        while level < len(tiers):
            before = self.size
            for each in tiers[level]:
                each()
            level = 0 if self.size < before else level + 1
