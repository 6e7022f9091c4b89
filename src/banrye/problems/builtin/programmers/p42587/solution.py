from collections import deque


def solve(priorities: list[int], location: int) -> int:
    waiting = deque(range(len(priorities)))
    finished = 0
    while location in waiting:
        process = waiting.popleft()
        if any(priorities[other] > priorities[process] for other in waiting):
            waiting.append(process)
        else:
            finished += 1
    return finished


def brute(n: int, priorities: list[int], location: int) -> int:
    """No queue: one lap for each priority, from where the last process ran."""
    order = [0]
    for priority in range(9, 0, -1):
        lap = [(order[-1] + step) % n for step in range(n)]
        order += [at for at in lap if priorities[at] == priority]
    return order.index(location, 1)
