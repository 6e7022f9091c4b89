"""The words for the step at which a mistake parts from the right method.

A caption gives a reason, which need not hold in a mistaken run. So that side is told by its bare
deed, or else by what differs between the two pictures.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from banrye.base.scene import Cell, Frame, Panel, Role
from banrye.base.text import Text, plain

Legend = Mapping[Role, Text]
_MOST_LISTED = 6

_TWO_DEEDS = Text(
    "여기서 갈라집니다. 올바른 풀이: {right} 실수한 풀이: {wrong}",
    "Here they part. Right: {right} Mistaken: {wrong}",
)
_ONE_DEED = Text(
    "여기서 갈라집니다. 올바른 풀이: {caption} 다른 곳은 {where}입니다. 올바른 풀이는 {right}, 실수한 풀이는 {wrong}입니다.",
    "Here they part. Right: {caption} They differ in {where}: the right method has {right}, and the mistake has {wrong}.",
)
_OTHER_STEP = Text("다른 단계로 넘어갑니다.", "It takes another step.")
_WHOLE = Text("'{title}'", "'{title}'")
_PART = Text("'{title}'의 {part}", "'{title}' at {part}")
_TAGS = Text("'{title}' 아래에 적힌 수", "the labels under '{title}'")
_MARK = Text("'{title}'의 '{role}' 표시", "what '{title}' marks as '{role}'")
_NOTHING = Text("비어 있는 상태", "nothing")


class Difference(NamedTuple):
    where: Text
    right: Text
    wrong: Text


def have_parted(right: Frame, wrong: Frame) -> bool:
    return (right.panels, right.counters, right.deed) != (wrong.panels, wrong.counters, wrong.deed)


def parting_caption(right: Frame, wrong: Frame, legend: Legend) -> Text:
    if wrong.deed and wrong.deed != right.deed:
        return _TWO_DEEDS.fill(right=right.caption, wrong=wrong.deed)
    for each in _candidates(right, wrong, legend):
        if each.right != each.wrong:
            return _ONE_DEED.fill(caption=right.caption, **each._asdict())
    return _TWO_DEEDS.fill(right=right.caption, wrong=_OTHER_STEP)


def _candidates(right: Frame, wrong: Frame, legend: Legend) -> Iterator[Difference]:
    """Everything that could differ, with what is plainest to see first."""
    pairs = [(a, b) for a in right.panels for b in wrong.panels if a.title == b.title]
    for ours, theirs in pairs:
        if ours.kind == "grid":
            yield from _squares(ours, theirs, legend)
        else:
            yield _lists(_WHOLE.fill(title=ours.title), ours, theirs, lambda cell: cell.text)
            yield _lists(_TAGS.fill(title=ours.title), ours, theirs, lambda cell: cell.tag)
    for (name, value), (_, other) in zip(right.counters, wrong.counters, strict=False):
        yield Difference(_WHOLE.fill(title=name), plain(str(value)), plain(str(other)))
    for ours, theirs in pairs:
        for role, name in legend.items():
            where = _MARK.fill(title=ours.title, role=name)
            yield Difference(where, *_contrasted(_marked(ours, role), _marked(theirs, role)))


def _squares(ours: Panel, theirs: Panel, legend: Legend) -> Iterator[Difference]:
    def look(cell: Cell) -> Text:
        if cell.text and cell.role in legend:
            return Text("{text}({role})", "{text} ({role})").fill(
                text=cell.text, role=legend[cell.role]
            )
        return plain(cell.text) if cell.text else legend.get(cell.role, _NOTHING)

    right, wrong = ({_place(each, cell): cell for cell in each.cells} for each in (ours, theirs))
    for place in right | wrong:
        cell, other = right.get(place, Cell("")), wrong.get(place, Cell(""))
        if cell.text != other.text:
            yield Difference(_PART.fill(title=ours.title, part=place), look(cell), look(other))


def _place(panel: Panel, cell: Cell) -> str:
    return f"({cell.row + panel.numbered_from}, {cell.column + panel.numbered_from})"


def _marked(panel: Panel, role: Role) -> list[str]:
    is_placed = panel.kind in ("grid", "ladder")
    return [_place(panel, c) if is_placed else c.text for c in panel.cells if c.role == role]


def _lists(where: Text, ours: Panel, theirs: Panel, read: Callable[[Cell], str]) -> Difference:
    return Difference(where, *_contrasted([*map(read, ours.cells)], [*map(read, theirs.cells)]))


def _contrasted(right: Sequence[str], wrong: Sequence[str]) -> tuple[Text, Text]:
    """Both lists, or of long ones the stretch around their first difference."""
    first = next((n for n, (a, b) in enumerate(zip_longest(right, wrong)) if a != b), 0)
    start = 0 if first < _MOST_LISTED else first - 1

    def listed(items: Sequence[str]) -> Text:
        end = start + _MOST_LISTED
        words = ["…"] * (start > 0) + [*items[start:end]] + ["…"] * (end < len(items))
        return plain(" ".join(words)) if any(items) else _NOTHING

    return listed(right), listed(wrong)
