"""Shrinking an input whose format is known: step by step, then by looking below the result."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from banrye.base.budget import LOOK_BELOW, PROVE, Share, Spending
from banrye.inputs.formats import Format, Repeated
from banrye.inputs.formats.enumerating import TooManyError
from banrye.inputs.shrink.engine import Engine, Minimality, OutOfTimeError
from banrye.inputs.shrink.layout_passes import LayoutPasses
from banrye.inputs.shrink.moves import try_runs

_BATCH = 48
_PROOF_CASES = 6000
_WORTH_LOOKING = 300  # values; from farther up, enumeration would not get near


def shrink_case(engine: Engine[Any], form: Format[Any]) -> Minimality:
    take_steps(engine, form)
    if engine.size.values > _WORTH_LOOKING:
        return "local"
    before = engine.size
    if not (can_prove := form.can_enumerate(engine.size, _PROOF_CASES)):
        _look_below(engine, form, narrow=True, share=LOOK_BELOW)
        can_prove = engine.size < before and form.can_enumerate(engine.size, _PROOF_CASES)
    if can_prove and _look_below(engine, form, narrow=False, share=PROVE):
        return "proven"
    if engine.size < before:
        take_steps(engine, form)
    return "local"


def take_steps(engine: Engine[Any], form: Format[Any]) -> None:
    """Until no single step helps."""
    if isinstance(form, Repeated):
        engine.repeat([partial(_drop_cases, engine, form), partial(_shrink_each, engine, form)])
    else:
        engine.repeat(*LayoutPasses(form.layout, lambda: engine.best, engine.offer).tiers())


def _offer_cases(engine: Engine[Any], form: Repeated[Any], cases: Sequence[Any]) -> bool:
    return engine.offer(form.of_cases(cases))


def _drop_cases(engine: Engine[Sequence[Any]], form: Repeated[Any]) -> None:
    def drop(run: range) -> bool:
        return _offer_cases(engine, form, [*engine.best[: run.start], *engine.best[run.stop :]])

    if not any(_offer_cases(engine, form, [case]) for case in engine.best):
        try_runs(lambda: len(engine.best), drop)


def _shrink_each(engine: Engine[Sequence[Any]], form: Repeated[Any]) -> None:
    def best(place: int) -> Any:
        return engine.best[place]

    def offer(place: int, case: Any) -> bool:
        cases = [*engine.best[:place], case, *engine.best[place + 1 :]]
        return engine.offer(cases if case is not None and form.of_cases(cases) == cases else None)

    for place in reversed(range(len(engine.best))):
        if best(place) != form.smallest:
            engine.repeat(
                *LayoutPasses(form.layout, partial(best, place), partial(offer, place)).tiers()
            )


def _look_below(engine: Engine[Any], form: Format[Any], narrow: bool, share: Share) -> bool:
    """Adopt the first that fails. True if all those before it passed, with none left out."""
    cases = form.enumerate(engine.size, narrow)
    spending, clean = Spending(share), True
    with suppress(TooManyError, OutOfTimeError):
        while not spending.is_over:
            spending.count += _BATCH
            batch = list(islice(cases, _BATCH))
            for case, likeness in zip(batch, engine.ask(batch), strict=True):
                if likeness == "same":
                    return engine.offer(case) and clean
                clean &= likeness == "passes"
            if len(batch) < _BATCH:
                return clean
    return False
