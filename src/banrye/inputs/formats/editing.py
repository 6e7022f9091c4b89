"""An input as a board to click on: the cells of its grid, or the places that its records name."""

from typing import Any, Literal, NamedTuple

from banrye.base.errors import InputError, UsageError
from banrye.base.text import Text, plain
from banrye.inputs.formats.inputs import Format, Repeated
from banrye.inputs.formats.layout import Layout
from banrye.inputs.formats.leaves import Int
from banrye.inputs.formats.schema import List, Record
from banrye.inputs.formats.values import replaced_at

MOST_CELLS = 900
_MOST_TRIED = 100  # values for one click, of which each has the whole input read again

_STAYS = Text(
    "이 칸을 바꾸면 문제의 조건에 어긋납니다: {why}", "Changing this cell would break a rule: {why}"
)


class Board(NamedTuple):
    """In a ladder, a cell is the slot between two lines."""

    kind: Literal["grid", "ladder"]
    cells: list[list[int]]
    is_binary: bool


def board_of(form: Format[Any], case: Any) -> Board | None:
    """Of several cases, the first."""
    if (clickable := _clickable(form.layout)) is None:
        return None
    (name, _, leaves), codes = clickable, form.layout.codes(form.cases(case)[0])
    if len(leaves) == 1:
        is_binary = leaves[0].usual(codes).first(3) == range(2)
        board = Board("grid", [list(row) for row in codes[name]], is_binary)
    else:
        rows, columns = (leaf.allowed(codes).first(MOST_CELLS + 1) for leaf in leaves)
        if len(rows) * len(columns) > MOST_CELLS:
            return None
        cells = [[int((row, column) in codes[name]) for column in columns] for row in rows]
        board = Board(
            "ladder" if len(columns) < codes[str(leaves[1].axis)] else "grid", cells, True
        )
    return board if 0 < sum(map(len, board.cells)) <= MOST_CELLS else None


def clicked(form: Format[Any], case: Any, row: int, column: int) -> Any:
    """With the cell's next value that the rules allow, or the record added or removed.

    Nothing else changes. Raises UsageError, with the rule that is in the way.
    """
    (first, *rest), clickable = form.cases(case), _clickable(form.layout)
    assert clickable is not None
    (name, node, leaves), layout = clickable, form.layout
    codes = layout.codes(first)
    if len(leaves) == 1:
        values = leaves[0].usual(codes).following(codes[name][row][column], _MOST_TRIED)
        edits = [{name: replaced_at(codes[name], (row, column), value)} for value in values]
    else:
        record = leaves[0].allowed(codes)[row], leaves[1].allowed(codes)[column]
        others = [each for each in codes[name] if each != record]
        records = others if record in codes[name] else [*others, record]
        edits = [{name: records} | ({node.axis: len(records)} if node.axis else {})]
    reasons = []
    for edit in edits:
        changed = layout.decoded(codes | edit)
        whole = [changed, *rest] if isinstance(form, Repeated) else changed
        if (reason := _breach(form, changed, whole)) is None:
            return whole
        reasons.append(reason)
    raise UsageError(_STAYS.fill(why=reasons[0] if reasons else plain("")))


def _breach(form: Format[Any], first: Any, whole: Any) -> Text | None:
    """What the reader would refuse it for. It only warns of a rule that is assumed."""
    try:
        form.read(form.write(whole))
    except InputError as error:
        return next((e.text for e in form.layout.rules if e.find_breach(first)), error.expected)
    return None


def _clickable(layout: Layout[Any]) -> tuple[str, List, list[Int]] | None:
    """A grid of numbers with its cell, or a list of places with their two indices."""
    for name, node in layout.fields:
        if not isinstance(node, List) or node.is_ragged:
            continue
        item = node.item
        if isinstance(item, List) and item.is_exact and type(item.item) is Int:
            return name, node, [item.item]
        if isinstance(item, Record) and item.is_flat and len(item.fields) == 2:
            indices = [leaf for _, leaf in item.fields if isinstance(leaf, Int) and leaf.axis]
            if len(indices) == 2:
                return name, node, indices
    return None
