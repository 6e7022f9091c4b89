from itertools import pairwise

from banrye.problems.families.replaying import numbers
from banrye.problems.model import Witness


def replay(text: str, output: str, witness: Witness) -> bool:
    jumps, order = numbers(text)[1], witness["order"]
    for popped, (here, there) in enumerate(pairwise(order), 1):
        jump = jumps[here - 1]
        onwards = sorted(order[popped:], key=lambda balloon: (balloon - here) % len(jumps))
        assert onwards[(jump - (jump > 0)) % len(onwards)] == there
    return (
        order[0] == 1
        and sorted(order) == list(range(1, len(jumps) + 1))
        and [order] == numbers(output)
    )
