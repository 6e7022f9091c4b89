"""Games that last. With random turns, the snake leaves the board before it makes the first."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, cycle, islice

from banrye.algo.checks import Cell
from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.boj.p3190.layout import (
    LAST_SECOND,
    SIDES,
    START,
    Game,
)
from banrye.problems.families.compass import EAST, ahead, turned


def sized(dice: Dice) -> Game:
    """A game with its counts, but no apples or turns yet."""
    size = dice.size("N")
    return Game(size, dice.size("K", {"N": size}), [], dice.size("L"), [])


def circling(dice: Dice, game: Game, height: int, width: int, spare: int) -> Game:
    """Laps of a rectangle, with apples on all but `spare` of its cells if there are enough."""
    ring = [
        (row, column)
        for row, column in game.cells()[1:]
        if row <= height and column <= width and (row in (1, height) or column in (1, width))
    ]
    apples = dice.shuffled(ring)[spare:][: game.apple_count]
    corners = islice(accumulate(cycle((width - 1, height - 1))), game.turn_count)
    turns = [(second, "D") for second in corners]
    return game._replace(apple_count=len(apples), apples=apples, turns=turns)


def laps(dice: Dice) -> Game:
    """The longest game there is, passing again and again where apples were."""
    game = sized(dice)
    return circling(dice, game, game.size, game.size, spare=2)


def tail_chase(dice: Dice) -> Game:
    """The snake fills its lap and bites its tail, or is a cell or two short of that."""
    game = sized(dice)
    longest = min(game.size, 26)  # a hundred apples fill a lap of this side
    height, width = dice.between(2, longest), dice.between(2, longest)
    game = game._replace(apple_count=dice.most("K", {"N": game.size}))
    return circling(dice, game, height, width, spare=dice.between(0, 2))


def steered(dice: Dice, stride: int, appetite: float, ends_in_curl: bool) -> Game:
    """The snake dodges while its turns last, and apples are laid on cells as it first enters."""
    game = sized(dice)
    trail, visited, heading = [START], {START}, EAST
    apples: list[Cell] = []
    turns: dict[int, str] = {}

    def is_safe(way: int) -> bool:
        cell = ahead(trail[-1], way)
        return game.is_on_board(cell) and cell not in trail[-len(apples) - 1 :]

    while len(turns) < game.turn_count and is_safe(heading):
        trail.append(head := ahead(trail[-1], heading))
        if head not in visited and len(apples) < game.apple_count and dice.chance(appetite):
            apples.append(head)
        visited.add(head)
        sides = [side for side in SIDES if is_safe(turned(heading, SIDES[side]))]
        if ends_in_curl and turns and len(turns) >= game.turn_count - 3:
            sides = [turns[max(turns)]]
        elif is_safe(heading) and not dice.chance(1 / min(stride, game.size)):
            continue
        if sides:
            side = turns[len(trail) - 1] = dice.pick(sides)
            heading = turned(heading, SIDES[side])
    if len(turns) < game.turn_count:  # it crashed early, so the rest are never reached
        late = [LAST_SECOND, *dice.shuffled(range(len(trail), len(trail) + game.turn_count))]
        turns |= {second: dice.pick("LD") for second in late[: game.turn_count - len(turns)]}
    apples += dice.shuffled(cell for cell in game.cells() if cell not in visited)
    apples = dice.shuffled(apples[: game.apple_count])
    return game._replace(apple_count=len(apples), apples=apples, turns=sorted(turns.items()))


SHAPES: dict[str, Callable[[Dice], Game]] = {
    "laps": laps,
    "tail-chase": tail_chase,
    "roaming": partial(steered, stride=60, appetite=0.2, ends_in_curl=False),
    "wriggling": partial(steered, stride=2, appetite=0.3, ends_in_curl=False),
    "curling-up": partial(steered, stride=8, appetite=0.9, ends_in_curl=True),
}
