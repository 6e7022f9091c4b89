from collections import deque
from collections.abc import Sequence
from itertools import combinations

from banrye.algo.checks import Cell
from banrye.algo.regions import left_dry
from banrye.algo.steps import OnStep
from banrye.problems.builtin.boj.p14502.layout import EMPTY, NEW_WALLS, VIRUS, Lab, Plan
from banrye.problems.families.grids import beside, cells_with


def on_bits(lab: Lab, note: OnStep) -> Plan:
    stride = lab.width + 1

    def bits_of(value: int) -> dict[int, Cell]:
        return {1 << (y * stride + x): (y, x) for y, x in cells_with(lab.cells, value)}

    empty = bits_of(EMPTY)
    room, viruses = sum(empty), sum(bits_of(VIRUS))

    def safe_with(walls: Sequence[int]) -> int:
        return left_dry(viruses, room - sum(walls), stride).bit_count()

    best = max(combinations(empty, NEW_WALLS), key=safe_with)
    return Plan(safe_with(best), [empty[bit] for bit in best])


def try_every_triple(lab: Lab, note: OnStep) -> Plan:
    empty = cells_with(lab.cells, EMPTY)
    best = Plan(-1, [])
    for walls in combinations(empty, NEW_WALLS):
        note("build")
        safe = safe_cells(lab, walls)
        note("spread")
        if len(safe) > best.safe:
            best = Plan(len(safe), walls)
            note("better")
    return best


def safe_cells(lab: Lab, walls: Sequence[Cell]) -> set[Cell]:
    # A fresh set for each choice, so that one outbreak leaves no trace in the next.
    safe = set(cells_with(lab.cells, EMPTY)) - set(walls)
    queue = deque(cells_with(lab.cells, VIRUS))
    while queue:
        for cell in beside(lab.cells, queue.popleft()):
            if cell in safe:
                safe.remove(cell)
                queue.append(cell)
    return safe


def merge_rooms(lab: Lab, note: OnStep) -> Plan:
    """Nothing spreads here: neighbours are merged into rooms, and a room with no virus is safe."""
    floor, viruses = cells_with(lab.cells, EMPTY, VIRUS), set(cells_with(lab.cells, VIRUS))

    def plan_for(walls: Sequence[Cell]) -> Plan:
        rooms: list[set[Cell]] = []
        for y, x in floor:
            if (y, x) not in walls:
                joined = [room for room in rooms if (y - 1, x) in room or (y, x - 1) in room]
                rooms = [room for room in rooms if room not in joined]
                rooms.append({(y, x)}.union(*joined))
        note("rooms")
        return Plan(sum(len(room) for room in rooms if room.isdisjoint(viruses)), walls)

    return max(map(plan_for, combinations(cells_with(lab.cells, EMPTY), NEW_WALLS)))
