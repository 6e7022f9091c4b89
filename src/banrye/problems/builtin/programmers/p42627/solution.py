from collections import deque
from heapq import heappop, heappush

from banrye.inputs.formats.dice import Dice

Jobs = list[tuple[int, int]]


def solve(jobs: Jobs) -> int:
    coming = deque(sorted(jobs))
    waiting: Jobs = []
    now = total = 0
    while coming or waiting:
        if not waiting:
            now = max(now, coming[0][0])
        while coming and coming[0][0] <= now:
            requested, length = coming.popleft()
            heappush(waiting, (length, requested))
        length, requested = heappop(waiting)
        now += length
        total += now - requested
    return total // len(jobs)


def brute(jobs: Jobs) -> int:
    """Ticks the clock, and counts the jobs that are asked for and unfinished at each tick."""
    left, now, busy_until, total = list(jobs), 0, 0, 0
    while left or now < busy_until:
        asked = [job for job in left if job[0] <= now]
        total += len(asked) + (now < busy_until)
        if asked and now >= busy_until:
            left.remove(job := min(asked, key=lambda job: job[1]))
            busy_until = now + job[1]
        now += 1
    return total // len(jobs)


def brute_fits(jobs: Jobs) -> bool:
    return len(jobs) <= 8


def shape_sometimes_idle(dice: Dice) -> dict[str, Jobs]:
    count = dice.size("len(jobs)")
    latest, longest = min(5 * count, 1000), 9 if count < 200 else 3
    return {"jobs": [(dice.between(0, latest), dice.between(1, longest)) for _ in range(count)]}
