from collections.abc import Sequence
from typing import NamedTuple

from banrye.base.text import Text
from banrye.inputs.formats import Breach, Rule

GAP, UNRIPE, RIPE = -1, 0, 1


class Box(NamedTuple):
    width: int
    height: int
    cells: Sequence[Sequence[int]]


def find_no_tomato(box: Box) -> Breach | None:
    if any(max(row) != GAP for row in box.cells):
        return None
    return Breach(
        "cells",
        (),
        Text("토마토 하나 이상", "at least one tomato"),
        Text("빈 상자", "an empty box"),
    )


def with_a_tomato(box: Box) -> Box:
    if find_no_tomato(box) is None:
        return box
    return box._replace(cells=[[RIPE, *box.cells[0][1:]], *box.cells[1:]])


HAS_A_TOMATO = Text(
    "익었든 안 익었든 토마토가 하나 이상 있습니다.", "There is at least one tomato, ripe or not."
)
RULES = [Rule(HAS_A_TOMATO, find_no_tomato, with_a_tomato)]
