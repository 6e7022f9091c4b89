"""Sketches of an example that a program reads from standard input."""

import re
from collections.abc import Iterator, Sequence

from banrye.problems.own.drafting.lists import Lists, columns_of
from banrye.problems.own.drafting.outlines import Frame, Outline, Step, outlines_of
from banrye.problems.own.drafting.rows import command_forms
from banrye.problems.own.drafting.sketch import Guess, Phrase, Sketch, listed
from banrye.problems.own.drafting.values import ROOMY, Column, Describer, cells, flat, part, size
from banrye.problems.own.drafting.words import alphabet_of, quoted, typed

_LABEL = r"(?mi)^(?:#|(?:test )?(?:case|problem|scenario|data set) ?#?)([0-9]+)\b"
_NUMBER_NAMES = "NMKABCDEFGHIJL"
_MOST_OUTLINES = 20
_LAST_RESORT = 60


def sketches_of_text(example: str, answer: str) -> Iterator[Sketch]:
    """The likeliest first. The last takes any text."""
    texts = example.splitlines()
    numbers = list(map(int, re.findall(_LABEL, answer)))
    labels = len(numbers) if numbers[:1] == [1] else 0
    outlines = outlines_of([text.split() for text in texts], labels, len(answer.split()))
    sketches = (_Writer(outline, texts).sketch() for outline in outlines[:_MOST_OUTLINES])
    yield from sorted(sketches, key=lambda sketch: sketch.cost)
    lines: Phrase = [
        "text: ",
        size([len(texts)], mark=""),
        " lines of ",
        *_words(Describer(), texts),
    ]
    yield Sketch(_LAST_RESORT, [[*lines, " until end"]])


class _Writer:
    def __init__(self, outline: Outline, texts: Sequence[str]) -> None:
        self._outline, self._texts, self._lists = outline, texts, Lists(["T"])
        self._counts: list[str] = []  # the name of each word of the headers

    def sketch(self) -> Sketch:
        outline, headers = self._outline, {}
        lines: list[Phrase] = []
        for at, step in enumerate(outline.steps):
            texts = [[self._texts[line] for line in case[at]] for case in outline.cases]
            rows = [[text.split() for text in case] for case in texts]
            if step.is_header:
                headers[at] = self._header(rows)
            lines.append([] if step.is_header else self._line(step, rows, texts))
        if len(headers) == len(
            lines
        ):  # with no list, the first number is what makes an input large
            self._lists.sizes |= set(list(self._lists.bounds)[:1])
        known: list[str] = []
        for at, fields in headers.items():  # last, when it is known which numbers are sizes
            known += [name for name in fields if name in self._lists.sizes]
            lines[at] = self._singles(fields, known)
        if outline.frame:
            lines.insert(0, [_cases(outline.frame, len(outline.cases))])
        order = {name: at for at, name in enumerate(self._counts)}
        graphs = self._lists.vertices.items()  # vertices are counted before edges
        strange = sum(order.get(edges, len(order)) < order[vertices] for vertices, edges in graphs)
        is_open = "" in (outline.steps[-1].until, outline.frame and outline.frame.until)
        return Sketch(outline.cost + 1.5 * strange, lines, self._lists.rules, None, is_open)

    def _header(self, rows: Column) -> dict[str, Column]:
        fields: dict[str, Column] = {}
        for column in map(typed, columns_of(rows)):
            is_word = isinstance(column[0][0], str)
            name = self._lists.name("word") if is_word else self._lists.name(*_NUMBER_NAMES)
            fields[name] = column
            if len(self._counts) in self._outline.used:
                self._lists.counts.add(name)
            self._counts.append(name)
            if all(type(each) is int and each > 0 for each in flat(column)):
                self._lists.bounds[name] = flat(column)
        return fields

    def _singles(self, fields: dict[str, Column], sizes: Sequence[str]) -> Phrase:
        lists, phrases = self._lists, list[Phrase]()
        for name, column in fields.items():
            earlier = self._counts[: self._counts.index(name)]
            others = earlier if name in sizes else [*earlier, *sizes]
            phrase = lists.single(name, column, others)
            phrases.append([f"{name}: ", *phrase])
        return listed(phrases)

    def _line(self, step: Step, rows: Column, texts: Column) -> Phrase:
        lists, row = self._lists, step.row
        for length in filter(None, (step.lines, row.length)):
            lists.sizes |= {self._counts[at] for at in length.counts}
        width = row.length.spelt(self._counts)
        if step.lines is None and step.until is None:
            name = lists.name("text" if row.kind in ("packed", "text") else "items")
            if row.kind == "values":
                return [f"{name}: {width} values ", *lists.items(name, typed(cells(rows)), width)]
            lists.lengths += [width] * (row.kind == "packed")
            return [f"{name}: ", *self._row(step, rows, texts)]
        count = step.lines.spelt(self._counts) if step.lines else ""
        if row.kind == "record" and row.fields == 1:
            name = lists.name("items")
            item = lists.items(name, typed(cells(rows)), count)
        elif row.kind == "record":
            name = lists.name("records")
            item = lists.record(name, list(map(typed, columns_of(rows))), count)
        else:
            name = lists.name(
                {"values": "grid", "packed": "grid", "commands": "commands"}.get(row.kind, "rows")
            )
            item = self._row(step, rows, texts)
            if row.kind in ("values", "packed") and count:
                lists.grid(
                    name, texts if row.kind == "packed" else _typed_rows(rows), [count, width]
                )
        many: str | Guess = count or size([len(case) for case in rows], mark="")
        until = (
            "" if step.until is None else f" until {quoted(step.until) if step.until else 'end'}"
        )
        return [f"{name}: ", many, " lines of ", *item, until]

    def _row(self, step: Step, rows: Column, texts: Column) -> Phrase:
        lists, row, words = self._lists, step.row, cells(rows)
        width, widths = row.length.spelt(self._counts), [len(each) for each in flat(rows)]
        match row.kind:
            case "values":
                return [f"{width} values ", *lists.value(typed(words), "cell")]
            case "triangle":
                return ["row values ", *lists.value(typed(words), "cell")]
            case "packed":
                return [f"{width} characters ", alphabet_of(flat(words))]
            case "commands" if command_forms(flat(rows)):
                return lists.commands(rows)
            case "counted":
                return self._counted(rows, row.fields, row.group)
            case "ended":
                items = self._members(typed(cells(part(rows, slice(-1)))))
                length = size([each - 1 for each in widths], mark="")
                first, last = next(lists.field_names()), quoted(flat(rows)[0][-1])
                return [f"({first}: ", length, " values ", *items, f", {last})"]
            case "free":
                return [size(widths, mark=""), " values ", *lists.value(typed(words))]
        return _words(lists, flat(texts))

    def _counted(self, rows: Column, fields: int, group: int) -> Phrase:
        lists, names = self._lists, self._lists.field_names()
        phrases: list[Phrase] = [
            [f"{next(names)}: ", *lists.value(typed(part(rows, at)))] for at in range(fields - 1)
        ]
        phrases.append(["k: ", size(flat(typed(part(rows, fields - 1))))])
        rest = cells(part(rows, slice(fields, None)))
        if group == 1:
            item = self._members(typed(rest))
        else:
            halves = ([case[at::group] for case in rest] for at in range(group))
            inner = ([f"{next(names)}: ", *self._members(typed(half))] for half in halves)
            item = ["(", *listed(inner), ")"]
        return ["(", *listed([*phrases, ["rest: k values ", *item]]), ")"]

    def _members(self, column: Column) -> Phrase:
        """Rows of their own length usually list neighbours."""
        lists = self._lists
        are_integers = all(type(each) is int for each in flat(column))
        bounds = lists.indices(column) if are_integers else {}
        bound = next((each for each in bounds if lists.is_tight(column, each)), None)
        return [lists.index(column, bound)] if bound else lists.value(column)


def _words(describer: Describer, texts: Sequence[str]) -> Phrase:
    """As words, since a line seldom starts with a space or has two in a row."""
    rows = [text.split() for text in texts]
    length: Phrase = [size([len(row) for row in rows], mark=""), " values "]
    return [*length * any(len(row) > 1 for row in rows), *describer.text(flat(rows))]


def _typed_rows(rows: Column) -> Column:
    values = iter(flat(typed(cells(rows))))
    return [[[next(values) for _ in row] for row in case] for case in rows]


def _cases(frame: Frame, seen: int) -> str:
    cases = "numbered cases" if frame.is_numbered else "cases"
    if frame.is_counted:
        return f"T: 1..{max(seen, ROOMY)}? {cases}"
    if frame.until is None:
        return f"{seen} {cases}"
    return f"1..{max(seen, ROOMY)}? {cases} until {quoted(frame.until) if frame.until else 'end'}"
