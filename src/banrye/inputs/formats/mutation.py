"""A case changed a little, with its sizes kept."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.layout import Layout
from banrye.inputs.formats.leaves import Int, InvalidError
from banrye.inputs.formats.sampling import narrow
from banrye.inputs.formats.schema import Case, List
from banrye.inputs.formats.values import flat, leaves, refilled


def mutated(layout: Layout[Case], case: Case, dice: Dice) -> Case | None:
    """A few values changed, or the items, rows or columns moved. None if that breaks a rule."""
    codes = layout.codes(case)
    lists = [
        (name, node)
        for name, node in layout.fields
        if not isinstance(node, Int) and len(codes[name])
    ]
    if not lists:
        return None
    name, node = dice.pick(lists)
    held, row = codes[name], getattr(node, "item", None)
    if dice.chance(0.4) or not isinstance(node, List):
        numbers, kinds = flat(node, held), leaves(node, held)
        for at in dice.picks(range(len(numbers)), min(dice.between(1, 3), len(numbers))):
            with suppress(InvalidError):
                is_known = kinds[at].needs <= codes.keys()
                number = dice.pick(narrow(dice, kinds[at], codes)) if is_known else numbers[at] + 1
                numbers[at] = number or (numbers[at] if kinds[at].nonzero else 0)
        codes[name] = refilled(node, held, iter(numbers))
    elif (
        isinstance(row, List)
        and row.is_exact
        and not node.is_ragged
        and held[0]
        and dice.chance(0.7)
    ):
        order = _moved(range(len(held[0])), dice)
        codes[name] = [[line[at] for at in order] for line in held]
    else:
        codes[name] = _moved(held, dice)
    return layout.settled(codes)


def _moved(items: Sequence[Any], dice: Dice) -> list[Any]:
    """Reversed, or with one taken to another place, which shifts those between."""
    moved = list(items)
    if dice.chance(0.15):
        return moved[::-1]
    moved.insert(dice.between(0, len(moved) - 1), moved.pop(dice.between(0, len(moved) - 1)))
    return moved
