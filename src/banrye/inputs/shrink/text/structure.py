"""Guessing which lines of a text are headers, which are blocks of records, and which are cases."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from banrye.inputs.shrink.text.size import Lines, integer, width_of

_HEADER_WIDTH = 8
_REMEMBERED_COUNTS = 12
_SEARCH_STEPS = 600
_OUTLINES = 3
_SAMPLED_LINES = 50
_PIECES_IN_A_CASE = 6
_CASES_READ = 50_000


class Count(NamedTuple):
    """An integer that may say how many of something there are."""

    line: int
    column: int
    value: int


class Piece(NamedTuple):
    """One line by itself, or a block of lines and the count that governs it."""

    lines: range
    counter: Count | None = None


Outline = tuple[Piece, ...]
# A piece in terms that hold for every case: None for a line, else (which count, lines fewer).
_Step = tuple[int, int] | None


class Cases(NamedTuple):
    spans: list[range]
    counter: Count | None  # None where a sentinel or the end of the input stops the reading


def counts_on(lines: Lines, line: int) -> list[Count]:
    if width_of(lines[line]) > _HEADER_WIDTH:
        return []
    values = enumerate(map(integer, lines[line].split()))
    return [Count(line, at, value) for at, value in values if value is not None and value >= 0]


def sample_of(lines: Lines, span: range) -> Lines:
    spread = span[:: len(span) // _SAMPLED_LINES + 1]
    return [lines[at] for at in (*spread, *span[-1:])]


def outlines_of(lines: Lines, span: range) -> list[Outline]:
    """The few readings that leave least unexplained, best first."""
    found: list[Outline] = []
    queue: list[tuple[int, int, int, Outline, list[Count]]] = [(0, 0, span.start, (), [])]
    pushed = 0
    for _ in range(_SEARCH_STEPS):
        if not queue or len(found) == _OUTLINES:
            break
        cost, _, at, outline, counts = heappop(queue)
        if at == span.stop:
            found.append(outline)
            continue
        for piece in _pieces_at(range(at, span.stop), counts):
            known = (
                counts if piece.counter else (counts + counts_on(lines, at))[-_REMEMBERED_COUNTS:]
            )
            total, pushed = cost + _cost(lines, outline, piece, counts), pushed + 1
            heappush(queue, (total, pushed, piece.lines.stop, (*outline, piece), known))
    return found


def _pieces_at(rest: range, counts: list[Count]) -> Iterator[Piece]:
    nearest_first = sorted(counts, key=lambda count: (-count.line, count.column))
    for count in nearest_first:
        for length in {count.value, count.value - 1, 2 * count.value}:
            if 0 < length <= len(rest):
                yield Piece(rest[:length], count)
    yield Piece(rest[:1])


def _cost(lines: Lines, before: Outline, piece: Piece, counts: list[Count]) -> int:
    if piece.counter is None:
        line = lines[piece.lines.start]
        explained = any(count.value in (width_of(line), len(line)) for count in counts)
        return 2 if explained else 4
    widths = set(map(width_of, sample_of(lines, piece.lines)))
    value = piece.counter.value
    ragged, reused = len(widths) > 1, any(other.counter == piece.counter for other in before)
    unusual = {value: 0, value - 1: 1 if min(widths) > 1 else 3}.get(len(piece.lines), 4)
    return 2 + 5 * ragged + reused + unusual + (len(piece.lines) == 1)


def cases_of(lines: Lines) -> list[Cases]:
    """Ways to cut the text into cases of several lines that all have the same outline."""
    found: list[Cases] = []
    everything, effort = range(len(lines)), _CASES_READ
    leading = counts_on(lines, 0) if lines else []
    frames: list[tuple[range, Count | None]] = []
    if len(leading) == width_of(b"".join(lines[:1])) == 1 and leading[0].value < len(lines) - 1:
        frames.append((everything[1:], leading[0]))
    if lines and (set(lines[-1].split()) <= {b"0", b"-1"} or not lines[-1][:1].isdigit()):
        frames.append((everything[:-1], None))
    for span, count in frames:
        for steps in _templates(lines, span):
            spans = list(islice(_repeated(lines, span, steps), effort + 1))
            effort -= len(spans)
            if effort < 0:
                # Too many to read them all: the unread ones can still go together.
                unread = range(spans[-1].stop, span.stop) if spans else span
                return [*found, Cases([*spans, unread], count)]
            whole = spans and spans[-1].stop == span.stop
            if whole and (count is None or len(spans) == count.value):
                if Cases(spans, count) not in found:
                    found.append(Cases(spans, count))
    return found[:_OUTLINES]


def _templates(lines: Lines, span: range) -> Iterator[tuple[_Step, ...]]:
    """Outlines that the first case may have, shortest first."""
    if not span:
        return
    queue: list[tuple[tuple[_Step, ...], range, list[Count]]]
    queue = [((None,), span[1:], counts_on(lines, span.start))]
    for steps, rest, counts in queue:
        if len(steps) > 1:
            yield steps
        if rest and len(steps) < _PIECES_IN_A_CASE and len(queue) < _SEARCH_STEPS:
            for slot, count in enumerate(counts[:_HEADER_WIDTH]):
                for fewer in (0, 1):
                    if 0 <= (length := count.value - fewer) <= len(rest):
                        queue.append(((*steps, (slot, fewer)), rest[length:], counts))
            queue.append(((*steps, None), rest[1:], counts + counts_on(lines, rest.start)))


def _repeated(lines: Lines, span: range, steps: tuple[_Step, ...]) -> Iterator[range]:
    """Cases for as long as the steps fit; a header keeps its width from case to case."""
    at, header = span.start, width_of(lines[span.start])
    while at < span.stop and width_of(lines[at]) == header:
        start = at
        counts: list[Count] = []
        for step in steps:
            if step is None and at < span.stop:
                counts += counts_on(lines, at)
                at += 1
            elif step and step[0] < len(counts) and counts[step[0]].value >= step[1]:
                at += counts[step[0]].value - step[1]
            else:
                return
        if at > span.stop:
            return
        yield range(start, at)
