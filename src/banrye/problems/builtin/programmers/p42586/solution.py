def solve(progresses: list[int], speeds: list[int]) -> list[int]:
    releases: list[int] = []
    release_day = 0
    for progress, speed in zip(progresses, speeds, strict=True):
        days = (100 - progress + speed - 1) // speed
        if days > release_day:
            release_day = days
            releases.append(0)
        releases[-1] += 1
    return releases


def brute(progresses: list[int], speeds: list[int]) -> list[int]:
    """Goes a day at a time."""
    waiting, releases = list(zip(progresses, speeds, strict=True)), []
    while waiting:
        waiting = [(progress + speed, speed) for progress, speed in waiting]
        before = len(waiting)
        while waiting and waiting[0][0] >= 100:
            waiting.pop(0)
        releases.append(before - len(waiting))
    return [count for count in releases if count]
