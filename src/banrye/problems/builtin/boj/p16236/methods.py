from collections import deque
from itertools import accumulate

from banrye.algo.checks import Cell
from banrye.algo.steps import OnStep
from banrye.problems.builtin.boj.p16236.hunting import FIRST_SIZE, Meal
from banrye.problems.builtin.boj.p16236.layout import Sea


def bfs_each_meal(sea: Sea, note: OnStep) -> list[Meal]:
    fish, shark = sea.values(), sea.start()
    fish[shark] = 0  # the 9 is only a mark, and must not be taken for a fish
    size, eaten = FIRST_SIZE, 0
    meals: list[Meal] = []
    while True:
        distance = distances_from(shark, fish, size)
        prey = [(steps, place) for place, steps in distance.items() if 0 < fish[place] < size]
        note("search")
        if not prey:
            return meals
        steps, shark = min(prey)  # nearest, then topmost, then leftmost
        fish[shark] = 0
        eaten += 1
        note("eat")
        if eaten == size:
            size, eaten = size + 1, 0
            note("grow")
        meals.append(Meal(shark, steps, size))


def distances_from(shark: Cell, fish: dict[Cell, int], size: int) -> dict[Cell, int]:
    distance = {shark: 0}
    queue = deque([shark])
    while queue:
        row, column = here = queue.popleft()
        for place in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
            if place in fish and fish[place] <= size and place not in distance:
                distance[place] = distance[here] + 1
                queue.append(place)
    return distance


def relax_distances(sea: Sea, note: OnStep) -> list[Meal]:
    shark, far = sea.start(), sea.side**2
    fish = sea.values() | {shark: 0}
    growths = list(accumulate(range(FIRST_SIZE, far)))
    meals: list[Meal] = []

    def size_after(count: int) -> int:
        return FIRST_SIZE + sum(needed <= count for needed in growths)

    while True:
        size = size_after(len(meals))
        bound = {place: far * (place != shark) for place in fish if fish[place] <= size}
        before = None
        while bound != before:
            before = dict(bound)
            for r, c in before:
                beside = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
                bound[r, c] = min(bound[r, c], 1 + min(bound.get(each, far) for each in beside))
            note("sweep")
        prey = [place for place in bound if 0 < fish[place] < size and bound[place] < far]
        if not prey:
            return meals
        shark = min(prey, key=bound.__getitem__)  # of equals, the first in reading order
        fish[shark] = 0
        meals.append(Meal(shark, bound[shark], size_after(len(meals) + 1)))
