"""An input as a board to click on: the cells of its grid, or the places that its records name."""

from typing import Any, Literal, NamedTuple

from banrye.formats.layout import Format, Layout, Repeated
from banrye.formats.parts import Grid, Index, Records, fields_of

MOST_CELLS = 900


class Board(NamedTuple):
    """In a ladder, a cell is the slot between two lines."""

    kind: Literal["grid", "ladder"]
    cells: list[list[int]]
    is_binary: bool


def board_of(form: Format[Any], case: Any) -> Board | None:
    """Of several cases, the first."""
    if isinstance(form, Repeated):
        return board_of(form.each, case[0])
    part = _clickable(form)
    if part is None:
        return None
    fields = fields_of(case)
    if isinstance(part, Grid):
        is_binary = part.value.allowed(fields) == range(2)
        board = Board("grid", [list(row) for row in fields[part.name]], is_binary)
    else:
        rows, columns = (item.allowed(fields) for item in part.items)
        cells = [[int((row, column) in fields[part.name]) for column in columns] for row in rows]
        is_ladder = isinstance(gap := part.items[1], Index) and len(columns) < fields[gap.axis.name]
        board = Board("ladder" if is_ladder else "grid", cells, True)
    return board if len(board.cells) * len(board.cells[0]) <= MOST_CELLS else None


def clicked(form: Format[Any], case: Any, row: int, column: int) -> Any:
    """The cell's next value, or the record added or removed; then repaired to obey the rules."""
    if isinstance(form, Repeated):
        return [clicked(form.each, case[0], row, column), *case[1:]]
    part, fields = _clickable(form), fields_of(case)
    assert isinstance(form, Layout) and part is not None
    if isinstance(part, Grid):
        cells, allowed = [list(each) for each in fields[part.name]], part.value.allowed(fields)
        cells[row][column] = allowed[(allowed.index(cells[row][column]) + 1) % len(allowed)]
        return form.repaired(case._replace(**{part.name: cells}))
    record = part.items[0].allowed(fields)[row], part.items[1].allowed(fields)[column]
    others = [each for each in fields[part.name] if each != record]
    records = others if record in fields[part.name] else [record, *others]  # first, so it wins
    return form.repaired(case._replace(**{part.name: records, part.length.name: len(records)}))


def _clickable(form: Format[Any]) -> Grid | Records | None:
    for part in form.parts if isinstance(form, Layout) else ():
        names_places = isinstance(part, Records) and [type(i) for i in part.items] == [Index, Index]
        if isinstance(part, Grid) or (isinstance(part, Records) and names_places):
            return part
    return None
