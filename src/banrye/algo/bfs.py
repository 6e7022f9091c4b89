"""Breadth-first search over any hashable state.

A state is whatever decides which moves are open: a cell, or a cell and the walls broken so far.
States leave the queue in order of distance, so the first arrival at each is a shortest one.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

State = TypeVar("State", bound=Hashable)


def breadth_first(
    starts: Iterable[State], neighbours: Callable[[State], Iterable[State]]
) -> Iterator[tuple[State, int]]:
    """Each reachable state with its distance from the nearest start, nearest first.

    Lazy, so the graph may be endless. O(states + moves) time, O(states) memory.

    >>> list(breadth_first([0], lambda n: [(n + 1) % 4, (n - 1) % 4]))
    [(0, 0), (1, 1), (3, 1), (2, 2)]
    """
    distance = dict.fromkeys(starts, 0)
    queue = deque(distance)
    while queue:
        state = queue.popleft()
        yield state, distance[state]
        for following in neighbours(state):
            if following not in distance:
                distance[following] = distance[state] + 1
                queue.append(following)


def shortest_path(
    start: State,
    neighbours: Callable[[State], Iterable[State]],
    is_goal: Callable[[State], bool],
) -> list[State] | None:
    """The states of a shortest path from `start` to a goal, both included, or None.

    O(states + moves) time, O(states) memory.

    >>> shortest_path(1, lambda n: [n + 1, n * 2], lambda n: n == 10)
    [1, 2, 4, 5, 10]
    """
    came_from = {start: start}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if is_goal(state):
            path = [state]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for following in neighbours(state):
            if following not in came_from:
                came_from[following] = state
                queue.append(following)
    return None
