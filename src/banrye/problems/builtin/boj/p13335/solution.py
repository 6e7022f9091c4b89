from collections import deque

from banrye.inputs.formats.dice import Dice


def solve(w: int, limit: int, trucks: list[int]) -> int:
    bridge, waiting = deque([0] * w), deque(trucks)
    load = seconds = 0
    while waiting:
        seconds += 1
        load -= bridge.popleft()
        entering = waiting.popleft() if load + waiting[0] <= limit else 0
        bridge.append(entering)
        load += entering
    return seconds + w


def brute(w: int, limit: int, trucks: list[int]) -> int:
    """A truck starts after the one before, and once those too heavy to go with it are off."""
    starts = [1]
    for last in range(1, len(trucks)):
        offs = [starts[at] + w for at in range(last) if sum(trucks[at : last + 1]) > limit]
        starts.append(max([starts[-1] + 1, *offs]))
    return starts[-1] + w


def brute_fits(n: int) -> bool:
    return n <= 150


def shape_weak_bridge(dice: Dice) -> dict[str, object]:
    return {"limit": dice.between(10, 12), "trucks": dice.picks(range(3, 11), dice.size("n"))}
