"""Choosing among sketches by running the reference on inputs drawn from each."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from banrye.base.errors import UsageError
from banrye.inputs.formats import Format, Repeated
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.leaves import InvalidError
from banrye.inputs.formats.sampling import USUAL, Style, whole
from banrye.problems.model import NoAnswerError
from banrye.problems.own.drafting.sketch import Picks, Sketch
from banrye.problems.own.reference import Reference

_SCALES = (2, 7, 0, 4, 1, 7, 3, 5, 1, 6, 2, 7, 0, 3, 5, 7)
_FEW, _MOST_SKETCHES = 4, 8
_FAILING_COST = 16  # of a sketch whose every input fails, in the units of `Sketch.cost`
_MENDING_COST = 0.7  # of each guess that had to be changed
_PINNING_COST = 2  # a size that can never change is probably no size
_BELIED_COST = 4  # of reading to the end, where the reference does not
_ONE_VALUE = re.compile(r"([0-9]+)\??\.\.\1\?")
_SECONDS = 12
_LONG_INPUT = 20_000


class Trial(NamedTuple):
    """`failing` is the share of its inputs that the reference did not take."""

    sketch: Sketch
    picks: Picks
    form: Format[Any]
    inputs: Sequence[str | None]
    failing: float

    @property
    def cost(self) -> float:
        pinned = sum(bool(_ONE_VALUE.fullmatch(each)) for each in self.picks.values())
        mending = _MENDING_COST * len(self.picks) + _PINNING_COST * pinned
        # A few failures come of a missing rule, and many of a wrong structure.
        return self.sketch.cost + _FAILING_COST * self.failing * (self.failing + 0.3) + mending


class Trials:
    def __init__(self, reference: Reference, examples: Sequence[str], is_function: bool) -> None:
        self._reference, self._examples = reference, examples
        self._answers: dict[str, str | None] = {}
        self._began = time.monotonic()
        # Crashes do not show every input of the wrong length, least of all in C++. These tests do.
        example, answer = examples[0], self.answer(examples[0])
        self._stops_reading = not is_function and self.answer(_padded(example)) == answer
        overruns = reference.overruns
        self._needs_all = not is_function and self.answer(_cut(example)) is None
        self._needs_all &= reference.overruns == overruns  # too slow a test, if it then hangs

    def best(self, sketches: Iterable[Sketch]) -> Trial | None:
        """None if no sketch reads the examples."""
        ranked, trials = self._ranked(sketches), list[Trial]()
        for sketch in ranked:
            is_enough = len(trials) >= _MOST_SKETCHES or self._must_stop(len(trials))
            if is_enough or any(each.cost <= sketch.cost for each in trials):
                break
            without_rules = dict.fromkeys(sketch.rules, "")
            if trial := self._tried(sketch, {}) or self._tried(sketch, without_rules):
                trials.append(trial)
        trials.sort(key=lambda trial: trial.cost)
        best = self._mended(trials[0]) if trials else None
        for trial in trials[1:]:
            if best and trial.sketch.cost + _MENDING_COST < best.cost:
                best = min(best, self._mended(trial), key=lambda each: each.cost)
        return best

    def answer(self, text: str) -> str | None:
        if text not in self._answers:
            self._answers[text] = None
            with suppress(NoAnswerError):
                self._answers[text] = self._reference.answer(text)
        return self._answers[text]

    def samples(self, trial: Trial) -> dict[str, str]:
        """Its inputs that have been answered."""
        answers = {text: self._answers.get(text) for text in trial.inputs if text}
        return {text: answer for text, answer in answers.items() if answer is not None}

    def _ranked(self, sketches: Iterable[Sketch]) -> list[Sketch]:
        different: dict[str, Sketch] = {}
        for sketch in sketches:
            is_belied = sketch.is_open_ended and self._stops_reading
            cost = sketch.cost + _BELIED_COST * is_belied
            different.setdefault(sketch.notation({}), sketch._replace(cost=cost))
        return sorted(different.values(), key=lambda sketch: sketch.cost)

    def _mended(self, trial: Trial) -> Trial:
        """With one guess changed at a time, for as long as that helps."""
        while trial.failing:
            sketch, best = trial.sketch, trial
            for guess, option in ((g, each) for g in sketch.guesses for each in g.options[1:]):
                if self._is_late() or not best.failing:
                    break
                if trial.picks.get(guess) != option:
                    tried = self._tried(sketch, {**trial.picks, guess: option}, best.failing)
                    best = tried if tried and tried.failing < best.failing else best
            if best is trial:
                break
            trial = best
        return trial

    def _tried(self, sketch: Sketch, picks: Picks, enough: float = 1) -> Trial | None:
        """None unless it reads the examples, and makes inputs that it reads. It stops at `enough`."""
        if (form := sketch.format(picks, self._examples)) is None:
            return None
        try:
            inputs = list(_inputs(form))
        except (UsageError, InvalidError):
            return None
        failed = tried = 0
        for text in inputs:
            failed, tried = failed + (text is None or not self._takes(text)), tried + 1
            if failed >= enough * len(inputs) or self._must_stop(tried):
                break
        is_cut_short = tried < len(inputs) and enough < 1
        failing = enough if is_cut_short else failed / tried
        return Trial(sketch, picks, form, inputs, failing) if any(inputs) else None

    def _takes(self, text: str) -> bool:
        """It answers, and reads neither less than the input nor more."""
        if (answer := self.answer(text)) is None:
            return False
        if self._needs_all:
            return self.answer(_cut(text)) != answer
        return not self._stops_reading or self.answer(_padded(text)) == answer

    def _is_late(self) -> bool:
        return time.monotonic() - self._began > _SECONDS

    def _must_stop(self, done: int) -> bool:
        """When it is late, a few tries are still worth making. When it is very late, one is."""
        is_very_late = time.monotonic() - self._began > 2 * _SECONDS
        return (done >= _FEW and self._is_late()) or (done > 0 and is_very_late)


def _inputs(form: Format[Any]) -> Iterator[str | None]:
    """None where no valid input was found. Each has one case, repeated if several are needed."""
    many = form.count.least({}) if isinstance(form, Repeated) else 1
    for number, scale in enumerate(_SCALES, 1):
        style = USUAL if number % 2 else Style(whole, spread=True)
        case = form.layout.drawn(Dice(f"draft {number}", scale), style)
        cases = None if case is None else form.of_cases([case] * many)
        text = None if cases is None else form.write(cases)
        if text is not None:
            form.read(text)
        yield text
        if text and len(text) > _LONG_INPUT and number >= _FEW:
            return


def _cut(text: str) -> str:
    return "".join(text.splitlines(keepends=True)[:-1])


def _padded(text: str) -> str:
    return text + "3 1 2\n" * 20
