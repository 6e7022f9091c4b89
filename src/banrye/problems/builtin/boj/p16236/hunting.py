"""The hunt on sets of cells held as bits, so that a whole ring of the BFS is a few shifts."""

from collections.abc import Sequence
from typing import NamedTuple

from banrye.algo.checks import Cell
from banrye.algo.steps import OnStep

SHARK, FIRST_SIZE, LARGEST_FISH = 9, 2, 6


class Meal(NamedTuple):
    """`size` is the shark's once it has eaten."""

    place: Cell
    distance: int
    size: int


def hunt_by_bits(cells: Sequence[Sequence[int]], note: OnStep) -> list[Meal]:
    stride = len(cells) + 1  # a spare bit keeps a shift from wrapping into the next row
    holding = [0] * (SHARK + 1)
    for row, line in enumerate(cells):
        for column, value in enumerate(line):
            holding[value] |= 1 << (row * stride + column)
    shark, prey = holding[SHARK], holding[1]
    passable = shark | sum(holding[: FIRST_SIZE + 1])
    size, eaten = FIRST_SIZE, 0
    meals: list[Meal] = []
    while True:
        ring, unseen, distance = shark, passable ^ shark, 0
        while ring and not ring & prey:
            ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & unseen
            unseen ^= ring
            distance += 1
            note("ring")
        if not (nearest := ring & prey):
            return meals
        shark = nearest & -nearest  # the lowest bit is the topmost, then the leftmost
        prey ^= shark
        if (eaten := eaten + 1) == size:
            prey |= holding[size] if size <= LARGEST_FISH else 0
            size, eaten = size + 1, 0
            passable |= holding[size] if size <= LARGEST_FISH else 0
        meals.append(Meal(divmod(shark.bit_length() - 1, stride), distance, size))
