"""Inputs whose answers come about in ways not seen yet, bred from the rarest so far.

Random inputs keep to the same few ways, and seldom make an answer hang on one exact sequence of
choices. A witness says which way an input took, as coverage does for a fuzzer.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, TypeVar

from banrye.inputs.formats.dice import Dice
from banrye.problems.model import Witness

Case = TypeVar("Case")
Trait = tuple[object, ...]

_FRESH = 0.1  # the share of inputs that are drawn anew, and not bred
_RARE = 8  # sightings up to which a trait makes its input worth running
_CONTESTANTS = 12
_MOST_TRAITS = 5000


def novel_cases(
    dice: Dice,
    draw: Callable[[], Case | None],
    mutate: Callable[[Case], Case | None],
    witness: Callable[[Case], Witness],
) -> Iterator[Case | None]:
    """Endless, with None for one that showed nothing rare."""
    sightings: Counter[Trait] = Counter()
    children: Counter[Trait] = Counter()
    parents: dict[Trait, Case] = {}
    traits: list[Trait] = []
    while True:
        case: Case | None
        if not traits or dice.chance(_FRESH):
            case = draw()
        else:
            chosen = min(
                dice.picks(traits, _CONTESTANTS), key=lambda t: sightings[t] + children[t] / 8
            )
            children[chosen] += 1
            case = mutate(parents[chosen])
        if case is None:
            yield None
            continue
        is_rare = False
        for trait in _traits(witness(case)):
            if trait in parents or len(traits) < _MOST_TRAITS:
                traits += [] if trait in parents else [trait]
                parents[trait] = case
                sightings[trait] += 1
                is_rare |= sightings[trait] <= _RARE
        yield case if is_rare else None


def _traits(witness: Witness) -> list[Trait]:
    """Each number of the witness with the one after it."""
    pairs = ((key, *pair) for key, held in witness.items() for pair in pairwise(_flat(held)))
    return list(dict.fromkeys(pairs))


def _flat(value: Any) -> Iterator[object]:
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _flat(each)
    else:
        yield value
