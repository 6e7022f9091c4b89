from banrye.inputs.formats.dice import Dice


def time_taken(diffs: list[int], times: list[int], level: int) -> int:
    total = sum(times)
    for at, difficulty in enumerate(diffs):
        if difficulty > level:
            total += (difficulty - level) * (times[at] + times[at - 1])
    return total


def solve(diffs: list[int], times: list[int], limit: int) -> int:
    low, high = 1, max(diffs)
    while low < high:
        middle = (low + high) // 2
        if time_taken(diffs, times, middle) <= limit:
            high = middle
        else:
            low = middle + 1
    return low


def brute(diffs: list[int], times: list[int], limit: int) -> int:
    """Lowers the level by one at a time. Each step adds a retry of every puzzle at or above it."""
    retries: dict[int, int] = {}
    for difficulty, now, before in zip(diffs[1:], times[1:], times, strict=False):
        retries[difficulty] = retries.get(difficulty, 0) + now + before
    total, step = sum(times), 0
    for level in range(max(diffs), 1, -1):
        step += retries.get(level, 0)
        if (total := total + step) > limit:
            return level
    return 1


def can_be_finished(times: list[int], limit: int) -> bool:
    return sum(times) <= limit


def repair_can_be_finished(times: list[int]) -> dict[str, int]:
    return {"limit": sum(times)}


def shape_random(dice: Dice) -> dict[str, object]:
    """The limit is on, or just beside, the time that some level takes."""
    n = dice.size("N")
    hardest = dice.pick([3, 10, 1000, 100_000]) if n < 1000 else 100_000
    longest = dice.pick([3, 10, 10_000]) if n < 1000 else 10_000
    diffs = [1, *dice.picks(range(1, hardest + 1), n - 1)]
    times = dice.picks(range(1, longest + 1), n)
    limit = time_taken(diffs, times, dice.between(1, max(diffs))) + dice.between(-1, 1)
    return {"diffs": diffs, "times": times, "limit": max(limit, sum(times))}
