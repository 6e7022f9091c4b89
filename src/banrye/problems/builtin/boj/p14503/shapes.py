"""Rooms that keep the robot going. Put down at random, it soon backs into a wall."""

from collections.abc import Callable
from itertools import product

from banrye.algo.steps import unwatched
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.mazes import Walls, empty, labyrinth, scattered
from banrye.problems.builtin.boj.p14503.layout import Room, dug_out
from banrye.problems.builtin.boj.p14503.methods import flat_walk


def furnished(make: Callable[[Dice, int, int], Walls], starts: int) -> Callable[[Dice], Room]:
    """`make` fills the inside. Of so many random starts, the one that cleans most is kept."""

    def generate(dice: Dice) -> Room:
        height, width = dice.size("N"), dice.size("M")
        inside = make(dice, height - 2, width - 2)
        walls = [[1] * width, *([1, *row, 1] for row in inside), [1] * width]
        room = Room(height, width, 1, 1, 0, walls)
        rooms = [
            room._replace(row=row, column=column, heading=dice.between(0, 3))
            for row, column in dice.picks(room.floor() or [(1, 1)], starts)
        ]
        return max(map(dug_out, rooms), key=cells_cleaned)

    return generate


def from_a_corner(dice: Dice) -> Room:
    """An empty room, begun in the corner and heading from which most of it gets cleaned."""
    hall = furnished(empty, starts=1)(dice)
    corners = product((1, hall.height - 2), (1, hall.width - 2), range(4))
    rooms = [hall._replace(row=row, column=column, heading=way) for row, column, way in corners]
    return max(dice.shuffled(rooms), key=cells_cleaned)


def cells_cleaned(room: Room) -> int:
    return len(flat_walk(room, unwatched).cleaned)


SHAPES = {
    "hall": furnished(empty, starts=2),
    "from-a-corner": from_a_corner,
    "pillars": furnished(scattered(0.02, 0.12), starts=12),
    "cluttered": furnished(scattered(0.15, 0.35), starts=6),
    "labyrinth": furnished(labyrinth, starts=4),
}
