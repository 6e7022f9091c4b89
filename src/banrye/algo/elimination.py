"""The order in which items leave a circle, without walking round it.

Number those who remain 0, 1, 2, ... Counting is then addition modulo their number, and all
that is left to do is to take out the k-th of them quickly.
"""

from array import array
from collections.abc import Callable, Sequence

from banrye.algo.checks import integer

BLOCK = 4096  # popping from an array this short is a negligible memory move


def josephus_order(people: int, step: int) -> list[int]:
    """People 1..`people` in the order they leave, when every `step`-th one does.

    `people` ≥ 0 and `step` ≥ 1; `step` may exceed `people`. O(n log n) time, O(n) memory.

    >>> josephus_order(6, 2)
    [2, 4, 6, 3, 1, 5]
    """
    people, step = integer("people", people, low=0), integer("step", step, low=1)
    take = _taker(people)
    order, rank = [], 0
    for remaining in range(people, 0, -1):
        rank = (rank + step - 1) % remaining
        order.append(take(rank))
    return order


def balloon_order(jumps: Sequence[int]) -> list[int]:
    """Balloons 1..n in the order they pop, starting with balloon 1.

    A popped balloon's jump, which is never 0, counts intact balloons to the next one: upwards
    if positive, downwards if negative. O(n log n) time, O(n) memory.

    >>> balloon_order([2, 1, -1, 3])
    [1, 3, 2, 4]
    """
    jumps = [integer("a jump", jump) for jump in jumps]
    if 0 in jumps:
        raise ValueError("a jump must not be 0")
    take = _taker(len(jumps))
    order, rank = [], 0
    for remaining in range(len(jumps), 0, -1):
        rank %= remaining
        order.append(take(rank))
        jump = jumps[order[-1] - 1]
        # The next balloon has slid into this rank, which is one step forward already.
        rank += jump - 1 if jump > 0 else jump
    return order


def _taker(count: int) -> Callable[[int], int]:
    """A function that removes and returns the rank-th of the numbers 1..count that remain."""
    numbers = array("l", range(1, count + 1))  # a million int objects would not stay in cache
    blocks = [numbers[first : first + BLOCK] for first in range(0, count, BLOCK)]
    # A binary tree over the blocks: node i has children 2i and 2i + 1, and knows how many
    # numbers remain under its left child.
    leaves = 1 << (len(blocks) - 1).bit_length()
    sizes = [0] * leaves + [len(block) for block in blocks] + [0] * (leaves - len(blocks))
    on_left = [0] * leaves
    for node in range(leaves - 1, 0, -1):
        on_left[node] = sizes[2 * node]
        sizes[node] = sizes[2 * node] + sizes[2 * node + 1]

    def take(rank: int) -> int:
        node = 1
        while node < leaves:
            if rank < on_left[node]:
                on_left[node] -= 1
                node = 2 * node
            else:
                rank -= on_left[node]
                node = 2 * node + 1
        return blocks[node - leaves].pop(rank)

    return take
