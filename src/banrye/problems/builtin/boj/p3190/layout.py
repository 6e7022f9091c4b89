from collections.abc import Callable, Sequence
from operator import eq, gt
from typing import NamedTuple

from banrye.algo.checks import Cell
from banrye.base.text import Text, plain
from banrye.inputs.formats import Breach, Rule
from banrye.problems.families.compass import LEFT, RIGHT

START = 1, 1
LAST_SECOND = 10_000
SIDES = {"L": LEFT, "D": RIGHT}


class Game(NamedTuple):
    """A turn is its second and one of SIDES."""

    size: int
    apple_count: int
    apples: Sequence[Cell]
    turn_count: int
    turns: Sequence[tuple[int, str]]

    def is_on_board(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.size and 1 <= cell[1] <= self.size

    def cells(self) -> list[Cell]:
        lines = range(1, self.size + 1)
        return [(row, column) for row in lines for column in lines]

    def quarters_by_second(self) -> dict[int, int]:
        quarters: dict[int, int] = {}
        for second, side in self.turns:
            quarters[second] = quarters.get(second, 0) + SIDES[side]
        return quarters


def find_crowded_apple(game: Game) -> Breach | None:
    for number, apple in enumerate(game.apples):
        if apple == START or apple in game.apples[:number]:
            expected = Text("뱀도 다른 사과도 없는 칸", "a cell with no snake and no other apple")
            return Breach("apples", (number,), expected, plain(str(apple)))
    return None


def without_crowded_apples(game: Game) -> Game:
    apples = [apple for apple in dict.fromkeys(game.apples) if apple != START]
    return game._replace(apple_count=len(apples), apples=apples)


def finder_of_turns(clash: Callable[[int, int], bool]) -> Callable[[Game], Breach | None]:
    def find_breach(game: Game) -> Breach | None:
        for number in range(1, len(game.turns)):
            before, second = game.turns[number - 1][0], game.turns[number][0]
            if clash(before, second):
                expected = Text("{before}보다 큰 X", "an X above {before}").fill(before=before)
                return Breach("turns", (number,), expected, plain(str(second)))
        return None

    return find_breach


def with_turns_in_order(game: Game) -> Game:
    turns = sorted(dict(game.turns).items())
    return game._replace(turn_count=len(turns), turns=turns)


RULES = [
    Rule(
        Text(
            "사과는 서로 다른 칸에 있고, (1, 1)에는 없습니다.",
            "Apples are on different cells, and none is on (1, 1).",
        ),
        find_crowded_apple,
        without_crowded_apples,
    ),
    Rule(
        Text("회전은 시간순입니다.", "Turns are in time order."),
        finder_of_turns(gt),
        with_turns_in_order,
    ),
    Rule(
        Text("같은 초에 두 번 돌지 않습니다(가정).", "No two turns share a second (assumed)."),
        finder_of_turns(eq),
        with_turns_in_order,
        leniency=Text(
            "같은 초의 회전은 모두 적용합니다.", "Turns that share a second are all made."
        ),
    ),
]
