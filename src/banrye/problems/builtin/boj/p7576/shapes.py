from collections.abc import Callable

from banrye.inputs.formats import mazes
from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.boj.p7576.layout import GAP, RIPE, UNRIPE, Box

Cells = list[list[int]]


def one_ripe_corner(dice: Dice, height: int, width: int) -> Cells:
    cells = mazes.empty(dice, height, width)
    cells[dice.pick((0, -1))][dice.pick((0, -1))] = RIPE
    return cells


def corridor(dice: Dice, height: int, width: int) -> Cells:
    """Hundreds of thousands of days at full size."""
    make = dice.pick((mazes.snake, mazes.switchbacks))
    cells = [[GAP * wall for wall in row] for row in make(dice, height, width)]
    cells[0][0] = RIPE
    return cells[:: dice.pick((1, -1))]


def several_ripe(dice: Dice, height: int, width: int) -> Cells:
    """Fronts that meet. Gaps are only where row and column are both odd, so they cut off none."""
    cells = mazes.empty(dice, height, width)
    for row in cells[1::2]:
        row[1::2] = dice.picks((GAP, UNRIPE), width // 2)
    for _ in range(dice.between(2, max(height, width))):
        dice.pick(cells)[dice.between(0, width - 1)] = RIPE
    return cells


def one_cut_off(dice: Dice, height: int, width: int) -> Cells:
    cells = several_ripe(dice, height, width)
    cells[-1][-2:], cells[-2][-1] = (GAP, UNRIPE), GAP
    return cells


def none_unripe(dice: Dice, height: int, width: int) -> Cells:
    """The longest queue, with nothing to do."""
    cells = [[RIPE] * width for _ in range(height)]
    for row in cells:
        row[dice.between(0, width - 1)] = dice.pick((GAP, RIPE))
    return cells


def boxed(make: Callable[[Dice, int, int], Cells]) -> Callable[[Dice], Box]:
    def generate(dice: Dice) -> Box:
        width, height = dice.size("M"), dice.size("N")
        return Box(width, height, make(dice, height, width))

    return generate


SHAPES = {
    make.__name__.replace("_", "-"): boxed(make)
    for make in (one_ripe_corner, corridor, several_ripe, one_cut_off, none_unripe)
}
