"""`next_greater_indices` for a million integers at once, with NumPy.

A stack is sequential, so it cannot be vectorised. A tree of maxima can: every index climbs until
the block on its right holds a greater value, then descends into that block. O(n log n).
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from banrye.algo.steps import Note

BATCH = 1 << 13  # indices that climb together: few enough to stay in the processor's cache


def next_greater_in_bulk(numbers: Sequence[int], note: Note) -> Sequence[int]:
    """For each value, the index of the first strictly greater one after it, or -1."""
    values = np.asarray(numbers, np.intc)
    maxima = _levels_of_maxima(values)
    greatest_from = np.maximum.accumulate(values[::-1])[::-1]
    answers = np.full(len(values), -1, np.intc)
    for first in range(0, len(values), BATCH):
        batch = slice(first, first + BATCH)
        asking = first + np.flatnonzero(values[batch] < greatest_from[batch])
        answers[asking] = _first_greater_block(maxima, asking + 1, values[asking], note)
    return answers.data


def gather(values: Sequence[int], indices: Sequence[int]) -> Sequence[int]:
    padded: NDArray[np.intc] = np.append(np.asarray(values, np.intc), np.intc(-1))
    found: NDArray[np.intc] = padded[np.asarray(indices)]
    return found.data


def _levels_of_maxima(values: NDArray[np.intc]) -> list[NDArray[np.intc]]:
    """Level k holds the maximum of each block of 2**k values."""
    levels = [values]
    while len(below := levels[-1]) > 1:
        above = below[::2].copy()
        paired = above[: len(below) // 2]
        np.maximum(paired, below[1::2], out=paired)
        levels.append(above)
    return levels


def _first_greater_block(
    maxima: list[NDArray[np.intc]], blocks: NDArray[np.intp], bars: NDArray[np.intc], note: Note
) -> NDArray[np.intp]:
    """Move each of `blocks` right to the first one of this level that is higher than its bar."""
    note("comparison", len(blocks))
    level = maxima[0]
    is_low = level.take(blocks, mode="clip") <= bars
    if is_low.any():
        too_low = slice(None) if is_low.all() else np.flatnonzero(is_low)
        bars = bars[too_low]
        # The parent of the next block reaches back at most to the block just ruled out.
        parents = (blocks[too_low] + 1) >> 1
        left_halves = _first_greater_block(maxima[1:], parents, bars, note) << 1
        blocks[too_low] = left_halves + (level.take(left_halves, mode="clip") <= bars)
    return blocks
