"""One reading of the example in the notation, with the guesses that are still open."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from banrye.base.errors import UsageError
from banrye.inputs.formats import Format
from banrye.inputs.formats.leaves import InvalidError
from banrye.inputs.formats.notation import read_notation
from banrye.inputs.formats.rules import read_rule


class Guess:
    """Spellings that all fit the example, the likeliest first. For a rule, "" leaves it out."""

    def __init__(self, *options: str) -> None:
        self.options = list(dict.fromkeys(options))


Phrase = list[str | Guess]
Picks = Mapping[Guess, str]  # where the likeliest was not taken


class Sketch(NamedTuple):
    """The lower its `cost`, the more usual its structure. `call` is `solution(a, b)`."""

    cost: float
    lines: Sequence[Phrase]
    rules: Sequence[Guess] = ()
    call: str | None = None
    is_open_ended: bool = False  # only the end of the input stops the reading

    @property
    def guesses(self) -> list[Guess]:
        inner = (each for line in self.lines for each in line if isinstance(each, Guess))
        return [*dict.fromkeys(inner), *self.rules]

    def notation(self, picks: Picks) -> str:
        return "\n".join("".join(_picked(each, picks) for each in line) for line in self.lines)

    def assumed(self, picks: Picks) -> list[str]:
        return [rule for each in self.rules if (rule := _picked(each, picks))]

    def format(self, picks: Picks, examples: Sequence[str]) -> Format[Any] | None:
        """None unless it reads every example without a warning."""
        try:
            form = read_notation(self.notation(picks), self.call)
            rules = [read_rule(each, form.layout, {}, None) for each in self.assumed(picks)]
            form.layout.rules = [*form.layout.rules, *rules]
            return None if any(form.read(each).warnings for each in examples) else form
        except (UsageError, InvalidError):
            return None


def _picked(piece: str | Guess, picks: Picks) -> str:
    return piece if isinstance(piece, str) else picks.get(piece, piece.options[0])


def listed(phrases: Iterable[Phrase], gap: str = ", ") -> Phrase:
    return [piece for phrase in phrases for piece in (gap, *phrase)][1:]


def span(low: object, high: object) -> str:
    return f"{low}?..{high}?"
