"""What a word of the example is, and which characters strings like the example's may hold."""

import re
import string
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from banrye.inputs.formats.leaves import WIDEST
from banrye.problems.own.drafting.sketch import Guess

CLOCK = re.compile(r"[0-9]{2}:[0-5][0-9]")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,8})\.[0-9]{1,9}")
_BITS = 4  # so many zeros and ones in every word are no number
_MOST_LISTED = 200


class Fraction(float):
    """A decimal that remembers its places, as 1.50 has two."""

    places = 1


def integer(word: str) -> int | None:
    return int(word) if _INTEGER.fullmatch(word) and abs(int(word)) <= WIDEST else None


def is_number(word: str) -> bool:
    return integer(word) is not None or bool(_DECIMAL.fullmatch(word))


def typed(column: Sequence[Sequence[str]]) -> list[list[Any]]:
    """As numbers, if all of them are."""
    words = {word for case in column for word in case}
    lengths = set(map(len, words))
    are_bits = len(lengths) == 1 and min(lengths) >= _BITS and set("".join(words)) <= {"0", "1"}
    if (are_bits and not all(re.fullmatch("10+", w) for w in words)) or not all(
        map(is_number, words)
    ):
        return [list(case) for case in column]
    values = {word: _number(word) for word in words}
    return [[values[word] for word in case] for case in column]


def _number(word: str) -> float:
    if "." not in word:
        return int(word)
    value = Fraction(word)
    value.places = len(word.partition(".")[2])
    return value


def quoted(word: str) -> str:
    return f"'{word}'" if '"' in word else f'"{word}"'


def alphabet_of(strings: Sequence[str]) -> Guess:
    """The characters seen. Letters that seldom recur are text, and stand for all of their kind."""
    text = "".join(strings) or "a"
    seen, wide = set(text), set(text)
    for kind, few in ((string.ascii_lowercase, 6), (string.ascii_uppercase, 7), (string.digits, 5)):
        used, total = seen & set(kind), sum(map(text.count, kind))
        if used <= set("ABCDEF") and len(used) > 2 and seen & set(string.digits):
            wide |= set("ABCDEF")
        elif (
            few <= len(used) > total / 8
            or len(used) > 18
            or (len(used) > 3 and 2 * len(used) > total)
        ):
            wide |= set(kind)
    return Guess(_spelt(wide), _spelt(seen))


def _spelt(characters: Iterable[str]) -> str:
    held = set(characters)
    if {'"', "'"} <= held:  # no quotes can hold both, but a range can
        held |= {"!", "#"}
    runs = []
    codes = sorted(ord(each) for each in held - {"-"})
    for _, group in groupby(enumerate(codes), key=lambda pair: pair[1] - pair[0]):
        run = "".join(chr(code) for _, code in group)
        is_range = (len(run) > 2 and run.isalnum()) or ('"' in run and "'" in held)
        runs.append(f"{run[0]}-{run[-1]}" if is_range else run)
    if len(runs) > _MOST_LISTED:
        wide = [run for run in runs if not run.isascii()]
        runs = [*filter(str.isascii, runs), f"{wide[0][0]}-{wide[-1][-1]}"]
    return quoted("".join(runs) + "-" * ("-" in held))
