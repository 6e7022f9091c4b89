from collections import deque
from itertools import permutations, product
from typing import Any

from banrye.inputs.formats.dice import Dice

Point = tuple[int, int]
Rectangles = list[tuple[int, int, int, int]]


def solve(rectangle: Rectangles, characterx: int, charactery: int, itemx: int, itemy: int) -> int:
    # At double size, edges that are 1 apart no longer look joined.
    covered, inside = set[Point](), set[Point]()
    for left, bottom, right, top in rectangle:
        covered.update(product(range(2 * left, 2 * right + 1), range(2 * bottom, 2 * top + 1)))
        inside.update(product(range(2 * left + 1, 2 * right), range(2 * bottom + 1, 2 * top)))
    steps = {(2 * characterx, 2 * charactery): 0}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in covered and near not in inside and near not in steps:
                steps[near] = steps[x, y] + 1
                queue.append(near)
    return steps[2 * itemx, 2 * itemy] // 2


def outline(rectangle: Rectangles) -> list[Point]:
    """Walks once round the outside, with the shape on the left."""
    trail, heading = [complex(*min(rectangle)[:2])], 1 + 0j
    while len(trail) == 1 or trail[-1] != trail[0]:
        for turn in (-1j, 1, 1j):
            cell = trail[-1] + heading * turn * (0.5 + 0.5j)
            if any(a < cell.real < c and b < cell.imag < d for a, b, c, d in rectangle):
                heading *= turn
                break
        trail.append(trail[-1] + heading)
    return [(int(point.real), int(point.imag)) for point in trail[1:]]


def brute(rectangle: Rectangles, characterx: int, charactery: int, itemx: int, itemy: int) -> int:
    """Takes the shorter way round the loop."""
    loop = outline(rectangle)
    one_way = abs(loop.index((characterx, charactery)) - loop.index((itemx, itemy)))
    return min(one_way, len(loop) - one_way)


def form_one_shape(rectangle: Rectangles) -> bool:
    joined = {rectangle[0]}
    for p, q in [*permutations(rectangle, 2)] * 3:
        is_inside = p[0] < q[0] and p[1] < q[1] and q[2] < p[2] and q[3] < p[3]
        if is_inside or {*p[::2]} & {*q[::2]} or {*p[1::2]} & {*q[1::2]}:
            return False
        if p in joined and p[0] < q[2] and q[0] < p[2] and p[1] < q[3] and q[1] < p[3]:
            joined.add(q)
    return len(joined) == len(rectangle)


def start_on_the_outline(
    rectangle: Rectangles, characterx: int, charactery: int, itemx: int, itemy: int
) -> bool:
    ends = {(characterx, charactery), (itemx, itemy)}
    return form_one_shape(rectangle) and len(ends.intersection(outline(rectangle))) == 2


def repair_start_on_the_outline(
    rectangle: Rectangles, characterx: int, charactery: int, itemx: int, itemy: int
) -> dict[str, int]:
    loop = outline(rectangle)
    start = min(loop, key=lambda at: abs(at[0] - characterx) + abs(at[1] - charactery))
    loop.remove(start)
    end = min(loop, key=lambda at: abs(at[0] - itemx) + abs(at[1] - itemy))
    return dict(zip(("characterX", "characterY", "itemX", "itemY"), start + end, strict=True))


def shape_random(dice: Dice) -> dict[str, Any]:
    count, boxes = dice.size("len(rectangle)"), Rectangles()
    side = min(2 * count + dice.size("itemX") - 1, 50)
    span = dice.pick([range(1, side + 1), range(51 - side, 51)])
    while len(boxes) < count or not form_one_shape(boxes):
        xs, ys = dice.shuffled(span), dice.shuffled(span)
        corners = ((xs[at : at + 2], ys[at : at + 2]) for at in range(0, 2 * count, 2))
        boxes = [(min(x), min(y), max(x), max(y)) for x, y in corners]
    start, end = dice.shuffled(outline(boxes))[:2]
    return {"rectangle": boxes, **repair_start_on_the_outline(boxes, *start, *end)}
