from collections import deque
from typing import Any


def solve(commands: list[Any]) -> list[list[int]]:
    queue: deque[int] = deque()
    results = []
    for command in commands:
        match command:
            case "push", number:
                queue.append(number)
            case ("size",):
                results.append(len(queue))
            case ("empty",):
                results.append(0 if queue else 1)
            case ("pop",):
                results.append(queue.popleft() if queue else -1)
            case ("front",):
                results.append(queue[0] if queue else -1)
            case ("back",):
                results.append(queue[-1] if queue else -1)
    return [[result] for result in results]


def brute(commands: list[Any]) -> list[list[int]]:
    """Removes nothing, and only counts how many have gone."""
    pushed, gone, results = list[int](), 0, []
    for name, *number in commands:
        pushed += number
        size = len(pushed) - gone
        first, last = (pushed[gone], pushed[-1]) if size else (-1, -1)
        shown = {"pop": first, "front": first, "back": last, "size": size, "empty": int(not size)}
        results += [[shown[name]]] if name in shown else []
        gone += name == "pop" and size > 0
    return results
