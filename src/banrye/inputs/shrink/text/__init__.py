"""Making a failing input smaller when all that is known of its format is a strict validator.

The structure is guessed from the text, again after every gain. A wrong guess costs only time,
since the validator turns down what comes of it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice

from banrye.inputs.shrink.engine import SMALL, Engine
from banrye.inputs.shrink.moves import try_runs
from banrye.inputs.shrink.text.axes import (
    Axis,
    axes_within,
    axis_of_cases,
    axis_of_lines,
    counted_axes,
)
from banrye.inputs.shrink.text.size import Lines, lines_of, text_of
from banrye.inputs.shrink.text.structure import cases_of, outlines_of
from banrye.inputs.shrink.text.values import Lowering

_CASES_OPENED = 4
_LINES_OPENED = 40
_PAIRED = 12


def shrink_text(engine: Engine[bytes]) -> None:
    passes = _TextPasses(engine)
    if engine.size.values:
        engine.repeat([passes.usual], [passes.when_large_and_stuck], [passes.in_pairs])


class _TextPasses:
    def __init__(self, engine: Engine[bytes]) -> None:
        self._engine, self._lines = engine, lines_of(engine.best)

    def usual(self) -> None:
        before = self._values
        self._delete(lambda axis: self._keep_few(axis) or self._drop_runs(axis, pieces=4))
        if before > max(4 * self._values, SMALL):
            return  # the best guess paid, so give it another turn before the finer passes
        if self._values > SMALL:
            self._delete(lambda axis: self._drop_runs(axis, pieces=32))
            self._lowering().together()
        if self._values <= SMALL:
            self._finely()

    def when_large_and_stuck(self) -> None:
        if self._values > SMALL:
            self._finely()

    def in_pairs(self) -> None:
        if self._values <= SMALL:
            self._delete(self._drop_pairs)
            self._lowering().in_pairs()

    def _finely(self) -> None:
        self._delete(lambda axis: self._drop_runs(axis, pieces=axis.length))
        self._lowering().together()
        if self._values <= 20 * SMALL:
            self._lowering().one_by_one()

    @property
    def _values(self) -> int:
        return self._engine.size.values

    def _offer(self, lines: Lines) -> bool:
        if adopted := self._engine.offer(text_of(lines)):
            self._lines = lines
        return adopted

    def _lowering(self) -> Lowering:
        outlines = outlines_of(self._lines, range(len(self._lines)))
        return Lowering(self._lines, outlines[0] if outlines else (), self._offer)

    def _axes(self) -> Iterator[Axis]:
        lines = self._lines
        groupings = cases_of(lines)
        yield from (axis_of_cases(lines, cases) for cases in groupings)
        spans = [span for cases in groupings for span in cases.spans[:_CASES_OPENED]]
        for span in dict.fromkeys([range(len(lines)), *spans]):
            for outline in outlines_of(lines, span):
                yield from counted_axes(lines, outline)
        yield axis_of_lines(lines)
        for at in range(min(len(lines), _LINES_OPENED)):
            yield from axes_within(lines, at)

    def _delete(self, way: Callable[[Axis], bool]) -> None:
        """A gain makes the other guesses stale, so guess again and go on from the same place.

        A large gain ends the pass.
        """
        done, before = 0, self._values
        while before <= max(4 * self._values, SMALL):
            for axis in islice(self._axes(), done, None):
                done += 1
                if axis.length > 1 and way(axis):
                    break
            else:
                return

    def _keep_few(self, axis: Axis) -> bool:
        """Small candidates are cheap to write and to run, and most faults show on one."""
        items = range(axis.length)
        few = (length for length in (1, 2, 4, 16, 128, 1024) if 4 * length <= axis.length)
        ends = [items[:length] for length in few]
        ends += [items[-len(start) :] for start in ends]
        return any(self._offer(axis.keeping(end)) for end in ends)

    def _drop_runs(self, axis: Axis, pieces: int) -> bool:
        kept: Sequence[int] = range(axis.length)
        before = self._engine.size

        def drop(run: range) -> bool:
            nonlocal kept
            fewer = [*kept[: run.start], *kept[run.stop :]]
            if accepted := bool(fewer) and self._offer(axis.keeping(fewer)):
                kept = fewer
            return accepted

        # A count that governs nothing may be far larger than the text; lowering deals with it.
        if axis.length > len(self._engine.best):
            return False
        while True:
            length = len(kept)
            try_runs(lambda: len(kept), drop, shortest=length // pieces)
            if 2 * len(kept) > length:
                return self._engine.size < before

    def _drop_pairs(self, axis: Axis) -> bool:
        """Two brackets that match, or two steps that cancel, go only together."""
        items = range(axis.length)
        return 2 < axis.length <= _PAIRED and any(
            self._offer(axis.keeping([item for item in items if item not in pair]))
            for pair in combinations(items, 2)
        )
