from collections.abc import Sequence
from typing import NamedTuple

from banrye.algo.checks import Cell
from banrye.algo.steps import unwatched
from banrye.formats import Breach, Grid, Int, Layout, Line, Rule
from banrye.problems.builtin.boj_16236.hunting import FIRST_SIZE, LARGEST_FISH, SHARK, hunt_by_bits
from banrye.text import Text, plain


class Sea(NamedTuple):
    side: int
    cells: Sequence[Sequence[int]]

    def values(self) -> dict[Cell, int]:
        return {(r, c): value for r, line in enumerate(self.cells) for c, value in enumerate(line)}

    def start(self) -> Cell:
        return next((place for place, value in self.values().items() if value == SHARK), (0, 0))

    def changed(self, to: dict[Cell, int]) -> "Sea":
        values, span = self.values() | to, range(self.side)
        return Sea(self.side, [[values[row, column] for column in span] for row in span])

    def breach_at(self, place: Cell, expected: Text) -> Breach:
        row, column = place
        return Breach(
            "cells", row * self.side + column, expected, plain(str(self.cells[row][column]))
        )


def strays(sea: Sea) -> list[Cell]:
    start = sea.start()
    return [
        place
        for place, value in sea.values().items()
        if value > LARGEST_FISH and (place, value) != (start, SHARK)
    ]


def find_shark_breach(sea: Sea) -> Breach | None:
    for place in strays(sea):
        return sea.breach_at(place, Text("0~6(상어 9는 하나뿐)", "0 to 6 (only one shark is 9)"))
    if SHARK not in sea.values().values():
        last = sea.side - 1
        return sea.breach_at((last, last), Text("어느 한 칸의 상어 9", "a shark, 9, in some cell"))
    return None


def walled_off(sea: Sea) -> list[Cell]:
    """Prey left at the end. The shark never got there, so removing it changes no meal."""
    meals = hunt_by_bits(sea.cells, unwatched)
    size, eaten = meals[-1].size if meals else FIRST_SIZE, {meal.place for meal in meals}
    return [
        place
        for place, value in sea.values().items()
        if 0 < value < size and value != SHARK and place not in eaten
    ]


def find_walled_off(sea: Sea) -> Breach | None:
    expected = Text("상어가 닿을 수 있는 먹이", "prey that the shark can reach")
    return next((sea.breach_at(place, expected) for place in walled_off(sea)), None)


ONE_SHARK = Rule(
    Text("9는 정확히 하나이고, 나머지는 0~6입니다.", "Exactly one cell is 9, and the rest 0 to 6."),
    find_shark_breach,
    lambda sea: sea.changed(dict.fromkeys(strays(sea), 0) | {sea.start(): SHARK}),
)
NO_PREY_LEFT = Rule(
    Text(
        "끝까지 닿을 수 없는 먹이는 없다고 가정합니다.", "No prey is assumed to stay out of reach."
    ),
    find_walled_off,
    lambda sea: sea.changed(dict.fromkeys(walled_off(sea), 0)),
    leniency=Text("닿을 수 없는 먹이는 없는 것으로 칩니다.", "Prey out of reach is ignored."),
)
SIDE = Int("side", "N", 2, 20)
FORMAT: Layout[Sea] = Layout(
    Sea,
    Line(SIDE),
    Grid("cells", SIDE, SIDE, Int("cell", "A[r][c]", 0, SHARK)),
    rules=[ONE_SHARK, NO_PREY_LEFT],
)
