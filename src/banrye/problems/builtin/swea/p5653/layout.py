from collections.abc import Sequence
from typing import NamedTuple

from banrye.algo.checks import Cell as Place
from banrye.base.text import Text
from banrye.inputs.formats import Breach, Rule


class Dish(NamedTuple):
    height: int
    width: int
    hours: int
    lives: Sequence[Sequence[int]]

    def seeds(self) -> dict[Place, int]:
        rows = enumerate(self.lives)
        return {(r, c): life for r, row in rows for c, life in enumerate(row) if life}

    def reach(self) -> int:
        """How far beyond the input a cell can be born: life X moves a square every X+1 hours."""
        return self.hours // (min(self.seeds().values(), default=self.hours) + 1)


def find_no_cell(dish: Dish) -> Breach | None:
    if any(map(any, dish.lives)):
        return None
    return Breach(
        "lives", (), Text("하나 이상의 세포", "at least one cell"), Text("빈 격자", "none")
    )


def with_a_cell(dish: Dish) -> Dish:
    if find_no_cell(dish) is None:
        return dish
    return dish._replace(lives=[[1, *dish.lives[0][1:]], *dish.lives[1:]])


RULES = [
    Rule(
        Text("세포가 하나 이상 있습니다(가정).", "There is at least one cell (assumed)."),
        find_no_cell,
        with_a_cell,
        leniency=Text("세포가 없으면 답은 0입니다.", "With no cell the answer is 0."),
    )
]
