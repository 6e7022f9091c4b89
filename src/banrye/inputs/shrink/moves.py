"""The two moves that most passes are made of."""

from collections.abc import Callable


def try_runs(length: Callable[[], int], edit: Callable[[range], bool], shortest: int = 1) -> None:
    """Offer runs of positions from the end, first long ones and then shorter."""
    run = length()
    while run >= max(shortest, 1):
        end = length()
        while end > 0:
            edit(range(max(end - run, 0), end))
            end = min(end - run, length())
        run = 1 << (run - 1).bit_length() >> 1


def try_lower(value: int, floor: int, accept: Callable[[int], bool]) -> None:
    """Move `value` toward `floor` in halving jumps."""
    jump = abs(value - floor)
    while jump:
        lower = value - jump if value > floor else value + jump
        if jump <= abs(value - floor) and accept(lower):
            value = lower
        else:
            jump = jump - 1 if jump <= 6 else jump // 2
