from banrye.inputs.formats.dice import Dice


def solve(order: list[int]) -> int:
    side_belt: list[int] = []
    arrived = 0
    for loaded, wanted in enumerate(order):
        while arrived < wanted:
            arrived += 1
            side_belt.append(arrived)
        if side_belt.pop() != wanted:
            return loaded
    return len(order)


def brute(order: list[int]) -> int:
    """A box is buried if a later box is still waiting, and one later than that has gone."""
    for at, box in enumerate(order):
        if any(box < waiting < max(order[:at], default=0) for waiting in order[at:]):
            return at
    return len(order)


def brute_fits(n: int) -> bool:
    return n <= 100


def shape_random(dice: Dice) -> dict[str, list[int]]:
    """An order that can be loaded, often with two boxes swapped."""
    count, eagerness = dice.size("N"), dice.pick([0.3, 0.5, 0.6])
    order, side_belt = list[int](), list[int]()
    for box in range(1, count + 1):
        side_belt.append(box)
        while side_belt and dice.chance(eagerness):
            order.append(side_belt.pop())
    order += reversed(side_belt)
    first, second = dice.picks(range(dice.pick([0, count // 2]), count), 2)
    order[first], order[second] = order[second], order[first]
    return {"order": order}


def shape_last_first(dice: Dice) -> dict[str, list[int]]:
    return {"order": list(range(dice.size("N"), 0, -1))}
