from collections import Counter
from heapq import heappop, heappush
from typing import NamedTuple

from banrye.algo.checks import Cell as Place
from banrye.algo.steps import OnStep
from banrye.problems.builtin.swea.p5653.layout import Dish

Census = Counter[int]  # life -> how many such cells are alive at the end


class StemCell(NamedTuple):
    life: int
    born: int

    def is_alive(self, hour: int) -> bool:
        return hour < self.born + 2 * self.life


def beside(row: int, column: int) -> tuple[Place, ...]:
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def by_generations(dish: Dish, note: OnStep) -> Census:
    """All cells of life X breed together every X+1 hours, so a generation is one set of bits."""
    margin = dish.reach()
    stride = dish.width + 2 * margin
    seeds = dish.seeds()
    newest = dict.fromkeys(sorted(set(seeds.values()), reverse=True), 0)
    for (row, column), life in seeds.items():
        newest[life] |= 1 << row * stride + column
    newest = {life: bits << margin * stride + margin for life, bits in newest.items()}
    free = (1 << (dish.height + 2 * margin) * stride) - 1 - sum(newest.values())
    alive = Counter(life for life in seeds.values() if dish.hours < 2 * life)
    for hour in range(1, dish.hours + 1):
        for life, bits in newest.items():  # the greatest life claims its squares first
            if bits and hour % (life + 1) == 0:
                children = (bits << 1 | bits >> 1 | bits << stride | bits >> stride) & free
                newest[life] = children
                free ^= children
                if dish.hours < hour + 2 * life:
                    alive[life] += children.bit_count()
    note("hour", dish.hours)
    return alive


def grow(dish: Dish, note: OnStep) -> dict[Place, StemCell]:
    """Every cell born by the last hour, the dead included."""
    cells = {place: StemCell(life, 0) for place, life in dish.seeds().items()}
    living = list(cells)
    for hour in range(1, dish.hours + 1):
        claims: dict[Place, int] = {}
        for parent in living:
            life, born = cells[parent]
            if hour == born + life + 1:
                for place in beside(*parent):
                    if place not in cells:
                        claims[place] = max(life, claims.get(place, 0))
        cells |= {place: StemCell(life, hour) for place, life in claims.items()}
        living = [place for place in (*living, *claims) if cells[place].is_alive(hour)]
        note("hour")
    return cells


def hour_by_hour(dish: Dish, note: OnStep) -> Census:
    return Counter(cell.life for cell in grow(dish, note).values() if cell.is_alive(dish.hours))


def earliest_claim(dish: Dish, note: OnStep) -> Census:
    """No clock: as in Dijkstra's method, a square goes to its earliest claim, then the strongest."""
    claims = sorted((0, -life, place) for place, life in dish.seeds().items())
    taken: set[Place] = set()
    alive: Census = Counter()
    while claims and claims[0][0] <= dish.hours:
        born, minus_life, place = heappop(claims)
        if place not in taken:
            note("claim")
            taken.add(place)
            life = -minus_life
            alive[life] += dish.hours - born < 2 * life
            for other in set(beside(*place)) - taken:
                heappush(claims, (born + life + 1, minus_life, other))
    return alive
