"""Ways to cut an example into cases, and a case into lines and blocks of lines, likeliest first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from banrye.problems.own.drafting.rows import Block, Length, Row, Words, kinds_on, lengths_from
from banrye.problems.own.drafting.words import integer

_MOST_STEPS = 10
_MOST_TRIED, _TRIED_AT_A_LINE = 1200, 20
_BELIED = 8  # the cost of cases that the reference's answer does not show
_MARGIN, _HOPELESS = 12, 50  # above the cheapest outline, and in all
_CASES_COSTED = 30
_MOST_CASES = 100_000
_SWEA_CASES = 10
_SENTINEL = re.compile(r"(?i)0( 0)*|-1( -1)*|[.#*$]|end|eof|stop|quit|exit|endofinput")


class Step(NamedTuple):
    """One line, or `lines` of them, or lines up to the sentinel `until`, which is "" for the end."""

    row: Row
    lines: Length | None = None
    until: str | None = None

    @property
    def is_header(self) -> bool:
        """Its words may count what follows."""
        return self.row.kind == "record" and self.lines is None and self.until is None


class Frame(NamedTuple):
    """How cases repeat: `cases` times, as the first line says if `is_counted`, or `until` a line."""

    cost: float
    cases: int | None = None
    is_counted: bool = False
    is_numbered: bool = False
    until: str | None = None


class Outline(NamedTuple):
    """`cases` has the lines that each step takes in each case. With no `frame`, there is one."""

    cost: float
    frame: Frame | None
    steps: tuple[Step, ...]
    cases: list[list[range]]

    @property
    def used(self) -> set[int]:
        """The places, among the words of its headers, of those that count something."""
        return _Before.of(self.steps).used


class _Place(NamedTuple):
    at: int
    counts: tuple[int, ...] = ()


_Taken = tuple[float, range, _Place]


class _Before(NamedTuple):
    """What some steps leave: the counts that are `used`, and the words on each of the `headers`."""

    used: set[int]
    headers: list[int]

    @staticmethod
    def of(steps: Sequence[Step]) -> "_Before":
        lengths = (each for step in steps for each in (step.lines, step.row.length) if each)
        used = {at for length in lengths for at in length.counts}
        return _Before(used, [each.row.fields for each in steps if each.is_header])


def outlines_of(lines: Sequence[Words], labels: int, printed: int) -> list[Outline]:
    """The reference `printed` so many words, and so many `labels` such as `#1`, one for each case."""
    example, found = _Example(lines), list[Outline]()
    for frame in (*_frames(lines), None):
        most = min((each.cost for each in found), default=_HOPELESS) + _MARGIN
        for outline in example.outlines(frame, most - (frame.cost if frame else 0)):
            cases = len(outline.cases) if frame else 0
            is_belied = cases != labels if labels else cases > printed
            found.append(outline._replace(cost=outline.cost + _BELIED * is_belied))
    return sorted(found, key=lambda outline: outline.cost)


def _frames(lines: Sequence[Words]) -> Iterator[Frame]:
    first = integer(lines[0][0]) if len(lines[0]) == 1 else None
    if first and 0 < first < min(len(lines), _MOST_CASES):
        yield Frame(3, first, is_counted=True)
        if lines[1] == ["1"] and first > 1:
            yield Frame(3, first, is_counted=True, is_numbered=True)
    for is_numbered in {False, first == 1}:
        yield Frame(3, _SWEA_CASES, is_numbered=is_numbered)
        yield Frame(6, is_numbered=is_numbered, until="")
        yield Frame(7, is_numbered=is_numbered)
    if sentinel := _sentinel(lines):
        yield Frame(2, until=sentinel)


def _sentinel(lines: Sequence[Words]) -> str | None:
    last = " ".join(lines[-1])
    return last if len(lines) > 1 and _SENTINEL.fullmatch(last) else None


class _Example:
    def __init__(self, lines: Sequence[Words]) -> None:
        self._lines, self._sentinel = lines, _sentinel(lines)
        self._kinds, self._blocks = list(map(kinds_on, lines)), dict[range, Block]()

    def outlines(self, frame: Frame | None, most: float) -> Iterator[Outline]:
        """Steps are found on the first case, cheapest first, and then tried on the others."""
        start = frame.is_counted + frame.is_numbered if frame else 0
        end = len(self._lines) - bool(frame and frame.until)
        queue: list[tuple[float, int, _Place, tuple[Step, ...]]] = [(0, 0, _Place(start), ())]
        order, visits = count(1), Counter[int]()
        moves: dict[_Place, list[tuple[Step, _Taken]]] = {}
        patience = _MOST_TRIED // (1 if not frame else 3 if frame.is_counted or frame.until else 10)
        while queue and visits.total() < patience:
            cost, _, place, steps = heappop(queue)
            if cost > most:
                return
            if visits[place.at] >= _TRIED_AT_A_LINE:
                continue
            visits[place.at] += 1
            if steps and (frame or place.at == end):
                if outline := self._whole(frame, steps, end):
                    most = min(most, outline.cost + _BELIED + _MARGIN)
                    yield outline
            if place.at >= end or len(steps) == _MOST_STEPS:
                continue
            if place not in moves:
                tried = self._steps_at(place, end, frame, start)
                moves[place] = [(s, each) for s in tried if (each := self._take(s, place, end))]
            before = _Before.of(steps)
            for step, (more, _, following) in moves[place]:
                if (total := cost + more + _strangeness(step, before)) <= most:
                    heappush(queue, (total, next(order), following, (*steps, step)))

    def _steps_at(self, place: _Place, end: int, frame: Frame | None, start: int) -> Iterator[Step]:
        at, counts = place
        yield from map(Step, self._block(range(at, at + 1)).rows(counts))
        lengths = [length for alike in lengths_from(counts).values() for length in alike]
        runs = {self._run(at, end, by_letters) for by_letters in (False, True)}
        if frame and frame.cases:  # cases of equal length
            runs.add((end - frame.is_counted) // frame.cases - frame.is_numbered - (at - start))
        lengths += [Length((), run) for run in sorted(runs) if run > 2]
        for length in lengths:
            if 0 < length.of(counts) <= end - at:
                block = self._block(range(at, at + length.of(counts)))
                yield from (Step(row, length) for row in block.rows(counts))
        for until in ("", self._sentinel) if frame is None else ():
            if until is not None and (rest := range(at, end - bool(until))):
                yield from (Step(row, until=until) for row in self._block(rest).rows(counts))

    def _run(self, at: int, end: int, by_letters: bool) -> int:
        """How many lines from here look alike."""

        def look(number: int) -> tuple[int, int]:
            return len(self._lines[number]), by_letters * len(self._lines[number][0])

        return len(list(takewhile(lambda each: look(each) == look(at), range(at, end)[:1000])))

    def _block(self, lines: range) -> Block:
        if lines not in self._blocks:
            cut = slice(lines.start, lines.stop)
            self._blocks[lines] = Block(self._lines[cut], self._kinds[cut])
        return self._blocks[lines]

    def _take(self, step: Step, place: _Place, end: int) -> _Taken | None:
        """Its cost here, the lines that it takes and what follows. None if it does not fit."""
        at, counts = place
        many = step.lines.of(counts) if step.lines else 1
        many = many if step.until is None else end - at - bool(step.until)
        if step.row.kind in ("values", "packed") and step.row.length.of(counts) == 0:
            many = 0
        if not 0 <= many <= end - at:
            return None
        lines = range(at, at + many)
        cost = self._block(lines).cost(step.row, counts) if many else 0
        if cost is None:
            return None
        if step.lines is None and step.row.kind == "values" and not step.row.length.counts:
            cost += 3 * (step.row.length.plus <= 6)  # a few numbers each mean something else
        if step.is_header:
            numbers = map(integer, self._lines[at])
            counts += tuple(-1 if number is None else number for number in numbers)
        elif step.lines or step.until is not None:
            cost += 2.5 * (many == 1)
            if many and step.lines and not step.lines.counts:
                line = self._lines[at]
                cost += 2 if many in (len(line), len(line[0])) else 5.6
        return cost, lines, _Place(lines.stop + bool(step.until), counts)

    def _whole(self, frame: Frame | None, steps: tuple[Step, ...], end: int) -> Outline | None:
        at, cases, costs = int(bool(frame and frame.is_counted)), list[list[range]](), list[float]()
        most = (frame.cases or _MOST_CASES) if frame else 1
        while at < end and len(cases) < most:
            if frame and frame.is_numbered:
                if self._lines[at] != [str(len(costs) + 1)]:
                    return None
                at += 1
            place, spans, cost = _Place(at), [], 0.0
            for step in steps:
                if not (taken := self._take(step, place, end)):
                    return None
                cost, place = cost + taken[0], taken[2]
                spans.append(taken[1])
            at = place.at
            cases.append(spans)
            costs.append(cost)
        if at != end or (frame and len(cases) != (frame.cases or len(cases))):
            return None
        if frame and len(cases) == 1 and not (frame.is_counted or frame.until):
            return None
        cost = sum(costs[:_CASES_COSTED]) / len(costs[:_CASES_COSTED])
        cost += sum(_strangeness(step, _Before.of(steps[:at])) for at, step in enumerate(steps))
        cost += 6 * any(_is_torn(a, b) or _is_torn(b, a) for a, b in pairwise(steps))
        used, headers = _Before.of(steps)
        cost += 0.6 * (sum(headers) - len(used))
        if frame:  # cases of one line are as well said as a block of lines
            cost += frame.cost + 2 * (len(steps) == 1 and not frame.is_numbered)
        return Outline(cost, frame, steps, cases)


def _is_torn(block: Step, beside: Step) -> bool:
    """N-1 lines and one more like them are N lines."""
    return bool(block.lines and block.lines.plus < 0 and beside == Step(block.row))


def _strangeness(step: Step, before: _Before) -> float:
    """What a step costs in any case. Counts are usually used once each, and in order."""
    cost, used = 2.0 + {None: 0, "": 5.4}.get(step.until, 1.5), set(before.used)
    for length in (step.lines, step.row.length):
        if length and length.counts:
            first = length.counts[0]
            if length != Length((first,)):
                is_tree = length is step.lines and step.row.fields in (2, 3)
                cost += (1 if is_tree else 2) if length.plus < 0 else 3.2
            cost += 0.3 * (first in used) + 0.1 * len(set(range(first)) - used)
            cost += 0.5 * (first not in used and first < sum(before.headers[:-1]))
            used |= set(length.counts)
    return cost
