"""Lives meet only where there is room between them, and only after some hours."""

from collections.abc import Callable, Sequence

from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.swea.p5653.layout import Dish


def sown(lives: Sequence[int], density: float, stretch: int = 1) -> Callable[[Dice], Dish]:
    """`stretch` multiplies the hours of small cases, so that slow cells get to breed."""

    def generate(dice: Dice) -> Dish:
        height, width = dice.size("N"), dice.size("M")
        hours = min(dice.size("K") * stretch - dice.between(0, stretch - 1), dice.most("K"))
        rows = [
            [dice.pick(lives) if dice.chance(density) else 0 for _ in range(width)]
            for _ in range(height)
        ]
        return Dish(height, width, hours, rows)

    return generate


SHAPES = {
    "fastest-spread": sown([1], 1),
    "sparse": sown(range(1, 11), 0.15, stretch=4),
    # These breed every 2, 4, 6 and 8 hours, so they often claim a square at the same moment.
    "contested": sown([1, 1, 3, 3, 5, 7], 0.3, stretch=3),
    "short-lives": sown([1, 2, 3], 0.4, stretch=2),
    "long-lives": sown(range(4, 11), 0.5, stretch=4),
}
