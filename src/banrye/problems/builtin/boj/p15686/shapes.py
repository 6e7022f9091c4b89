"""With M at its bound there is nothing to choose, so most shapes set M themselves."""

from collections.abc import Callable
from itertools import product

from banrye.algo.checks import Cell as Place
from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.boj.p15686.layout import MOST_SHOPS, City, built


def scattered(dice: Dice, side: int) -> list[Place]:
    return dice.shuffled(product(range(side), range(side)))


def corner_to_corner(dice: Dice, side: int) -> list[Place]:
    return sorted(scattered(dice, side), key=sum)


def city_of(
    order: Callable[[Dice, int], list[Place]], keep: Callable[[Dice, int], int]
) -> Callable[[Dice], City]:
    """Shops take the first places of `order`, and homes the last."""

    def generate(dice: Dice) -> City:
        side = dice.size("N")
        places = order(dice, side)
        # At least as many as the M that the dice ask for.
        shops = max(dice.size("M", {"N": side}), min(side, MOST_SHOPS))
        homes = 2 * side if "N" in dice.at_bound else dice.between(1, 2 * side)
        return built(side, keep(dice, shops), places[shops:][-homes:], places[:shops])

    return generate


SHAPES = {
    "keep-half": city_of(scattered, lambda dice, shops: (shops + 1) // 2),
    "keep-one": city_of(scattered, lambda dice, shops: 1),
    "keep-a-few": city_of(scattered, lambda dice, shops: dice.between(2, 4)),
    "keep-all": city_of(scattered, lambda dice, shops: shops),
    "opposite-corners": city_of(corner_to_corner, lambda dice, shops: dice.between(1, shops)),
}
