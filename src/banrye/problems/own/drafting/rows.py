"""The kinds of line that an input has, and how well each explains some lines of the example."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, combinations_with_replacement, groupby
from math import prod
from typing import Literal, NamedTuple

from banrye.problems.own.drafting.words import integer, is_number

Words = Sequence[str]

WIDEST_RECORD = 8
_MOST_COMMANDS = 12
_REMEMBERED_COUNTS = 8
_SAMPLED_LINES, _SAMPLED_WORDS = 200, 20


class Length(NamedTuple):
    """`times` the product of the `counts`, or their sum, `plus` a number. A count is a place."""

    counts: tuple[int, ...]
    plus: int = 0
    times: int = 1
    is_sum: bool = False

    def of(self, counts: Sequence[int]) -> int:
        values = [counts[at] for at in self.counts]
        whole = sum(values) if self.is_sum or not values else prod(values)
        return self.times * whole + self.plus

    def spelt(self, names: Sequence[str]) -> str:
        whole = ("+" if self.is_sum else "*").join(names[at] for at in self.counts)
        if not whole:
            return str(self.plus)
        return f"{self.times}*" * (self.times > 1) + whole + f"{self.plus:+}" * bool(self.plus)


class Row(NamedTuple):
    """What one line holds.

    A "record" has `fields` words. "values" has `length` of them, and "packed" one word of `length`
    characters. A "counted" line has `fields` words, the last of which says how many items follow,
    each of `group` words. An "ended" line has any number before a last word that never changes.
    """

    kind: Literal[
        "record", "values", "packed", "counted", "triangle", "commands", "ended", "free", "text"
    ]
    fields: int = 0
    length: Length = Length(())
    group: int = 1


@lru_cache(maxsize=256)
def lengths_from(counts: tuple[int, ...]) -> dict[int, list[Length]]:
    """The usual ways to make a positive length of these counts, by its value."""
    places = [at for at in range(len(counts))[-_REMEMBERED_COUNTS:] if counts[at] > 0]
    factors = [at for at in places if counts[at] > 1]
    every = [Length((at,), *how) for how in ((0, 1), (-1, 1), (1, 1), (0, 2)) for at in places]
    every += map(Length, combinations_with_replacement(factors, 2))
    every += (Length(pair, is_sum=True) for pair in combinations(factors, 2))
    found: dict[int, list[Length]] = {}
    for length in (each for each in every if each.of(counts)):
        found.setdefault(length.of(counts), []).append(length)
    return found


def kinds_on(line: Words) -> str:
    """A letter for each of its first words: n for a number, w for another. A capital if it is long."""
    letters = (
        "nN" if word.isdigit() or is_number(word) else "wW" for word in line[:_SAMPLED_WORDS]
    )
    return "".join(each[len(word) > 1] for each, word in zip(letters, line, strict=False))


class Block:
    """Lines that are read alike. Of very many, a sample is looked at."""

    def __init__(self, lines: Sequence[Words], kinds: Sequence[str]) -> None:
        """`kinds` is `kinds_on` each line."""
        self.count, self._step = len(lines), len(lines) // _SAMPLED_LINES + 1
        self.lines, self._kinds = lines[:: self._step], set(kinds[:: self._step])
        self.widths = set(map(len, self.lines))
        self.width = min(self.widths) if len(self.widths) == 1 else 0

    def rows(self, counts: tuple[int, ...]) -> Iterator[Row]:
        """Those worth trying."""
        lengths = lengths_from(counts)
        yield from (Row("values", length=each) for each in lengths.get(self.width, ()))
        yield from (Row("packed", length=each) for each in lengths.get(self._characters, ()))
        if self.width > 3:
            yield Row("values", length=Length((), self.width))
        if self.count == self._characters > 3 or (self._characters > 9 and self._are_numbers):
            yield Row("packed", length=Length((), self._characters))
        yield Row("record", self.width)
        for fields in range(1, 4):
            yield from (Row("counted", fields, group=group) for group in (1, 2))
        yield from (Row("triangle"), Row("commands"), Row("ended"), Row("free"), Row("text"))

    def cost(self, row: Row, counts: Sequence[int]) -> float | None:
        """None if it does not fit."""
        width, is_ragged = self.width, not self.width
        match row.kind:
            case "record" if 0 < width == row.fields <= WIDEST_RECORD:
                are_cells = width > 4 and self.count > 3 and self._letters <= set("nw")
                return (
                    0.5 + 0.4 * width + max(width - 6, 2 * are_cells) + 6 * self._has_mixed_columns
                )
            case "values" if width and width == row.length.of(counts):
                by_chance = {1: 2, 2: 1.5, 3: 1}.get(width, 0) if row.length.counts else 3
                return 0.5 + by_chance + 6 * self._is_mixed
            case "packed" if self._characters and self._characters == row.length.of(counts):
                by_chance = {1: 2, 2: 1.5, 3: 0.5}.get(self._characters, 0) * self._are_numbers
                return by_chance + (self._characters == 1) + 0.7 * (not row.length.counts)
            case "counted" if all(_is_counted(line, row) for line in self.lines):
                return 1.5 + 0.7 * (row.fields + row.group) - 2 + (1.5 if is_ragged else 3)
            case "triangle" if self.count > 1 and self._is_triangle:
                return 0.5 + 2 * (self.count == 2)
            case "commands" if self.count > 1 and (forms := command_forms(self.lines)):
                if not any(map(is_number, forms)):
                    return 2 if is_ragged else 4
                are_codes = all(len(each) == 1 or each.endswith("00") for each in forms)
                return 1.5 + 0.6 * len(forms) if is_ragged and are_codes else None
            case "ended" if min(self.widths) > 1 and self._has_an_ending:
                return 3.5 if is_ragged else 5
            case "free" if not self._is_mixed:
                return 5.5 + 2 * self._runs if self._are_numbers else 4.5
            case "text":
                return 12 if self._are_numbers else 3.2 if max(self.widths) > 1 else 5
        return None

    @cached_property
    def _characters(self) -> int:
        lengths = {len(line[0]) for line in self.lines}
        return min(lengths) if self.width == len(lengths) == 1 else 0

    @cached_property
    def _letters(self) -> set[str]:
        return set("".join(self._kinds))

    @property
    def _are_numbers(self) -> bool:
        return self._letters <= set("nN")

    @property
    def _is_mixed(self) -> bool:
        """Single characters are cells, whatever they are."""
        return len(set(map(str.lower, self._letters))) > 1 and not self._letters <= set("nw")

    @cached_property
    def _has_mixed_columns(self) -> bool:
        columns = zip(*map(str.lower, self._kinds), strict=True)
        return self.width > 1 and any(len(set(column)) > 1 for column in columns)

    @cached_property
    def _runs(self) -> int:
        """How many runs of lines of one width it has. Each is probably a block of its own."""
        runs = [len(list(run)) for _, run in groupby(self.lines, len)]
        return sum(length > 2 for length in runs) * (3 * len(runs) < len(self.lines))

    @cached_property
    def _is_triangle(self) -> bool:
        return all(len(line) == 1 + at * self._step for at, line in enumerate(self.lines))

    @cached_property
    def _has_an_ending(self) -> bool:
        last = self.lines[0][-1]
        return last in ("0", "-1") and all(line[-1] == last != line[-2] for line in self.lines)


def _is_counted(line: Words, row: Row) -> bool:
    count = integer(line[row.fields - 1]) if len(line) >= row.fields else None
    return count is not None and len(line) == row.fields + count * row.group


def command_forms(lines: Sequence[Words]) -> dict[str, int]:
    """The number of words that go with each first word. Empty unless that is always the same."""
    forms = {line[0]: len(line) for line in lines}
    is_steady = all(len(line) == forms[line[0]] <= WIDEST_RECORD for line in lines)
    return forms if is_steady and 1 < len(forms) <= _MOST_COMMANDS else {}
