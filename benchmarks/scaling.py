"""The library at the sites' sizes and at ten times those, beside its stated complexity."""

import timeit
from collections import deque
from functools import partial
from itertools import islice
from math import log

from banrye import algo
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.mazes import MAZES
from benchmarks.timing import header, row

dice = Dice("scaling", 0)


def route(shape, breaks, cells):
    side = int(cells**0.5)
    grid = MAZES[shape](dice, side, side)
    grid[0][0] = grid[-1][-1] = 0
    return partial(algo.shortest_route, [bytes(line) for line in grid], breaks)


def hanoi(moves):
    return lambda: deque(islice(algo.hanoi_moves(30), moves), 0)


def ladder(rows):
    return partial(algo.repair_ladder, 10, rows, [(row, row % 9) for row in range(0, rows, 2)])


def bricks(height):
    return partial(algo.best_shots, [dice.picks([1, 1, 1, 2], 12) for _ in range(height)], 4)


def linear(size):
    return size


def log_linear(size):
    return size * log(size)


CASES = [
    ("shortest_route, sealed goal (cells)", 10**6, linear, partial(route, "goal-sealed", 1)),
    ("shortest_route, corridor (cells)", 10**6, linear, partial(route, "corridor", 1)),
    ("hanoi_moves (moves)", 2**20, linear, hanoi),
    ("hanoi_move (discs)", 100, linear, lambda n: partial(algo.hanoi_move, n, 2**n // 3)),
    ("next_greater", 10**6, linear, lambda n: partial(algo.next_greater, dice.picks(range(n), n))),
    ("josephus_order", 100_000, log_linear, lambda n: partial(algo.josephus_order, n, n // 3)),
    (
        "balloon_order",
        1000,
        log_linear,
        lambda n: partial(algo.balloon_order, dice.picks(range(1, n), n)),
    ),
    ("repair_ladder (rows)", 30, linear, ladder),
    ("best_shots (height), within a machine word", 6, linear, bricks),
    ("best_shots (height), past 64 rows", 15, linear, bricks),
]

header("Function", "Size", "Time", "At 10×", "Growth", "Stated")
for name, size, complexity, prepare in CASES:
    small, large = (min(timeit.repeat(prepare(n), number=1, repeat=3)) for n in (size, 10 * size))
    stated = complexity(10 * size) / complexity(size)
    times = (f"{seconds * 1000:,.2f} ms" for seconds in (small, large))
    row(name, f"{size:,}", *times, f"{large / small:.1f}×", f"{stated:.1f}×")
