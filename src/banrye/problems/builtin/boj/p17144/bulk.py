"""A whole second as a few NumPy operations, for long runs in large rooms."""

import numpy as np

from banrye.algo.steps import OnStep
from banrye.problems.builtin.boj.p17144.layout import PURIFIER, Dust, Room
from banrye.problems.builtin.boj.p17144.methods import SHARES, loops_of


def simulate_in_bulk(room: Room, note: OnStep) -> Dust:
    dust = np.array(room.dust(), np.intc)
    is_air = np.array(room.cells) != PURIFIER
    down_is_open, right_is_open = is_air[:-1] & is_air[1:], is_air[:, :-1] & is_air[:, 1:]
    loops = [np.array([r * room.width + c for r, c in loop]) for loop in loops_of(room)]
    flat = dust.reshape(-1)
    for _ in range(room.seconds):
        share = dust // SHARES
        # Two neighbours give to each other, so only the difference crosses between them.
        down = (share[:-1] - share[1:]) * down_is_open
        right = (share[:, :-1] - share[:, 1:]) * right_is_open
        dust[:-1] -= down
        dust[1:] += down
        dust[:, :-1] -= right
        dust[:, 1:] += right
        for loop in loops:
            flat[loop[1:]] = flat[loop[:-1]]
    note("second", room.seconds)
    left: Dust = dust.tolist()
    return left
