"""From the values seen in one place of the example to their description."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from typing import Any, Literal

from banrye.problems.own.drafting.rows import WIDEST_RECORD, command_forms
from banrye.problems.own.drafting.sketch import Guess, Phrase, listed, span
from banrye.problems.own.drafting.words import CLOCK, alphabet_of, is_number, quoted, typed

Column = Sequence[Sequence[Any]]  # for each case, the values in that place
Role = Literal["single", "item", "cell"]

ROOMY = 8  # sizes run at least this far, since a tiny example hides most bugs
_FEW = 6
_FORMULA = re.compile(r"[0-9]{1,9}(?:[-+*/][0-9]{1,9})+")
_GAPS = (" ", ",", ":", ".", "/", "-")


def flat(column: Column) -> list[Any]:
    return list(chain.from_iterable(column))


def part(column: Column, at: int | slice) -> list[list[Any]]:
    return [[row[at] for row in case] for case in column]


def cells(column: Column) -> list[list[Any]]:
    return [flat(case) for case in column]


def size(
    seen: Sequence[int], at_most: Sequence[str] = (), mark: str = "?", least: int = 1
) -> Guess:
    """From 1 up. The others are for a reference that fails on some sizes."""
    low, high = min(seen), max(seen)
    least, most = min(low, least), max(high, ROOMY)
    ends = [(each, most) for each in (least, 2, 3, 4, low) if least <= each <= low]
    ends += [(least, high), (low, high)]
    options = [f"{start}{mark}..{stop}?" for start, stop in ends]
    options[2:2] = [span(least, name) for name in at_most]
    if low > 1 and all(each % 2 == low % 2 for each in seen):
        options.insert(-1, f"{2 + low % 2}{mark}..{most}? step 2")
    return Guess(*options)


class Describer:
    """`bounds` are the numbers that later values may be indices into, with their value in each case.

    `sizes` are those known to be the length or the bound of something, `counts` those that are a
    length, and `lengths` those that are the length of a list of plain values or a side of a grid.
    """

    def __init__(self, taken: Sequence[str] = (), has_spaces: bool = False) -> None:
        self.bounds: dict[str, Sequence[int]] = {}
        self.sizes: set[str] = set()
        self.counts: set[str] = set()
        self.lengths: list[str] = []
        self.vertices: dict[str, str] = {}  # a count of vertices, and that of its edges
        self.lists: dict[str, Column] = {}
        self._taken, self._has_spaces = set(taken), has_spaces
        self._pointed = Counter[str]()

    def name(self, *wishes: str) -> str:
        numbered = (f"{wishes[-1]}{number}" for number in count(2))
        name = next(each for each in chain(wishes, numbered) if each not in self._taken)
        self._taken.add(name)
        return name

    def field_names(self) -> Iterator[str]:
        """They need differ only from the names outside their record."""
        names = chain("abcdefgh", (f"x{number}" for number in count(1)))
        return (each for each in names if each not in self._taken)

    def value(self, column: Column, role: Role = "item") -> Phrase:
        seen = flat(column)
        kinds = {float if isinstance(each, float) else type(each) for each in seen}
        if kinds <= {int}:
            return [self._integers(column, role) if seen else span(1, 9)]
        if kinds <= {int, float}:
            return [_decimals(seen)]
        if kinds == {bool}:
            return ["true | false"]
        if kinds == {str}:
            return self._strings(column, role)
        if kinds == {list}:
            lengths = [len(each) for each in seen]
            return [size(lengths), " values ", *self.value(cells(column), role)]
        by_kind = (
            [[e for e in case if type(e) is kind] for case in column]
            for kind in sorted(kinds, key=str)
        )
        return listed((self.value(each, "cell") for each in by_kind), " | ")

    def single(self, name: str, column: Column, others: Sequence[str]) -> Phrase:
        """A value by itself. One that is within a size, as a start or a K is, usually must be."""
        seen, every = flat(column), self.bounds
        self.bounds = {each: every[each] for each in others if each in every}
        phrase = self.value(column, "single")
        if isinstance(guess := phrase[0], Guess) and all(type(each) is int for each in seen):
            within = self.indices(column)
            # One that equals a count may be the real count, which shows only if the two can differ.
            is_twin = any(list(self.bounds[each]) == seen for each in within if each in self.counts)
            if name in self.sizes or is_twin:
                phrase = [size(seen, list(within), least=1 + (name in self.vertices))]
            else:
                likely = self._likeliest(column, [each for each in within if each in self.sizes])
                phrase = [Guess(*likely, *guess.options)]
        self.bounds = every
        return phrase

    def _likeliest(self, column: Column, bounds: Sequence[str]) -> list[str]:
        """A row comes before a column. A size that is never reached is probably not allowed."""
        sides = [each for each in (*self.lengths, *self.bounds) if each in bounds]
        sides = [each for each in sides if each in self.vertices] or sides
        sides.sort(key=lambda each: ("len(" in each, self._pointed[each]))
        options = []
        for name in dict.fromkeys([*sides, *bounds]):
            pairs = zip(flat(column), self.bounds[name], strict=True)
            if len(column) > 3 and all(value < top for value, top in pairs):
                options.append(span(min(*flat(column), 1), f"{name}-1"))
            options.append(self.indices(column)[name])
        self._pointed.update(sides[:1])
        return options

    def indices(
        self, column: Column, among: Mapping[str, Sequence[int]] | None = None
    ) -> dict[str, str]:
        """The bounds that hold in every case, tightest first, each with its range."""
        tops = [max(case, default=0) for case in column]
        low, found = min(flat(column), default=-1), []
        for name, values in (self.bounds if among is None else among).items() if low >= 0 else ():
            slack = [value - top for value, top in zip(values, tops, strict=True)]
            if min(slack) >= 0:
                high = f"{name}-1" if low == 0 and min(slack) > 0 else name
                found.append((sum(slack), name, span(min(low, 1), high)))
        return {name: spelt for _, name, spelt in sorted(found, key=lambda each: each[0])}

    def is_tight(self, column: Column, name: str, share: float = 0.7) -> bool:
        reached = sum(max(case, default=0) for case in column) + len(column) * (0 in flat(column))
        return reached >= share * sum(self.bounds[name])

    def index(self, column: Column, name: str) -> Guess:
        """Most likely into `name`, though perhaps into another, or from 0, or no index at all."""
        self.sizes.add(name)
        ranges = self.indices(column)
        return Guess(ranges[name], *self._integers(column, "item").options, *ranges.values())

    def text(self, seen: Sequence[str]) -> Phrase:
        lengths = [len(each) for each in seen]
        # In a line of input, a length that may be 0 would let a word go missing unnoticed.
        length = size(lengths, mark="?" * self._has_spaces)
        if len(set(lengths)) == 1 and len(set(seen)) > 2:
            length = Guess(length.options[-1], *length.options)
        return [length, " characters ", alphabet_of(seen)]

    def commands(self, column: Column) -> Phrase:
        """Rows of words, whose first says what the others are."""
        forms = []
        for word, width in sorted(command_forms(flat(column)).items()):
            rows = [[row for row in case if row[0] == word] for case in column]
            fields: list[Phrase] = [[quoted(word)]]
            for at, name in zip(range(1, width), self.field_names(), strict=False):
                fields.append([f"{name}: ", *self.value(typed(part(rows, at)))])
            joined = 'joined by " " ' * self._has_spaces
            forms.append([joined, "(", *listed(fields), ")"] if width > 1 else fields[0])
        return listed(forms, " | ")

    def _integers(self, column: Column, role: Role) -> Guess:
        seen = flat(column)
        low, high, distinct = min(seen), max(seen), sorted(set(seen))
        options = [span(low, high)]
        if role == "single" or low == high:  # one value is no range
            options[:0] = [span(min(low, 1), max(high, 1, -low))]
            options[1:1] = [span(each, high) for each in (2, 3) if each < low]
        if low < 0 < high and 0 not in distinct:
            options.append(f"{options[0]} nonzero")
        if 1 < len(distinct) <= min(_FEW, high - low) and role != "single":
            is_likely = role == "cell" and len(seen) >= 6 * len(distinct)
            options.insert(0 if is_likely else len(options), " | ".join(map(str, distinct)))
        for name, spelt in self.indices(column).items() if role != "cell" else ():
            is_inside = all(
                max(c, default=0) < top for c, top in zip(column, self.bounds[name], strict=True)
            )
            options += [spelt, *[span(min(low, 1), f"{name}-1")] * is_inside]
        return Guess(*options)

    def _strings(self, column: Column, role: Role) -> Phrase:
        seen = flat(column)
        distinct = sorted(set(seen))
        if all(map(CLOCK.fullmatch, distinct)):
            is_of_day = distinct[-1] < "24"
            return [span("00:00", "23:59" if is_of_day else "59:59")]
        for name, held in self.lists.items():
            if all(set(case) <= set(known) for case, known in zip(column, held, strict=True)):
                if role != "cell" and len(seen) <= 2 * len(flat(held)) + _FEW:
                    return [f"one of {name}"]
        if parts := self._joined(column):
            return parts
        are_letters = all(len(each) == 1 for each in distinct)
        is_quotable = not any({'"', "'"} <= set(each) or len(each) > 20 for each in distinct)
        if 1 < len(distinct) <= _FEW and is_quotable:
            if are_letters or 2 * len(distinct) <= len(seen):
                return [" | ".join(map(quoted, distinct))]
        return ["1 characters ", alphabet_of(seen)] if are_letters else self.text(seen)

    def _joined(self, column: Column) -> Phrase | None:
        """Strings with parts of their own: "I 16", "2021.05.02", "1 2 3", "uid12"."""
        seen = flat(column)
        for gap in (each for each in _GAPS if any(each in text for text in seen)):
            rows = [[text.split(gap) for text in case] for case in column]
            words, widths = flat(flat(rows)), set(map(len, flat(rows)))
            if not all(words):
                continue
            are_numbers = all(is_number(word) or word.isdigit() for word in words)
            is_record = len(widths) == 1 and max(widths) <= WIDEST_RECORD // 2
            if is_record and ((len(seen) > 1 and gap in " ,") or (are_numbers and gap not in " ,")):
                named = zip(range(max(widths)), self.field_names(), strict=False)
                fields = ([f"{name}: ", *self._part(part(rows, at))] for at, name in named)
                return [f'joined by "{gap}" (', *listed(fields), ")"]
            if are_numbers and gap in " ,":
                length = size([*widths], mark="")
                return [f'joined by "{gap}" ', length, " values ", *self._part(cells(rows))]
            if gap == " " and 0 < len(command_forms(flat(rows))) < len(seen):
                return self.commands(rows)
        prefix = re.sub(r"[0-9]+$", "", seen[0])
        numbers = typed([[text.removeprefix(prefix) for text in case] for case in column])
        if (
            prefix
            and all(text.startswith(prefix) for text in seen)
            and len(set(seen)) > 1
            and all(type(each) is int for each in flat(numbers))
        ):
            numbered: Phrase = [
                quoted(prefix),
                f", {next(self.field_names())}: ",
                *self.value(numbers, "cell"),
            ]
            return ['joined by "" (', *numbered, ")"]
        return self._formula(seen)

    def _formula(self, seen: Sequence[str]) -> Phrase | None:
        if not all(map(_FORMULA.fullmatch, seen)):
            return None
        numbers = [int(each) for text in seen for each in re.findall("[0-9]+", text)]
        signs = [re.findall("[^0-9]", text) for text in seen]
        number, sign = (
            span(min(numbers), max(numbers)),
            " | ".join(map(quoted, sorted(set(flat(signs))))),
        )
        length, names = size([len(each) for each in signs], mark=""), self.field_names()
        first = f'joined by "" ({next(names)}: {number}, {next(names)}: '
        return [first, length, f" values ({next(names)}: {sign}, {next(names)}: {number}))"]

    def _part(self, column: Column) -> Phrase:
        seen = flat(column)
        if all(len(each) == 2 and each.isdigit() for each in seen) and min(seen) < "10":
            return [" | ".join(map(quoted, sorted(set(seen))))]  # such as a month
        return self.value(typed(column))


def _decimals(seen: Sequence[float]) -> str:
    def places_of(value: float) -> int:
        return getattr(value, "places", len(f"{value:.9f}".rstrip("0").partition(".")[2]))

    places, low, high = min(max(1, *map(places_of, seen)), 12), min(seen), max(seen)
    low = min(low, 10**-places) if low == high else low
    return span(f"{low:.{places}f}", f"{high:.{places}f}")
