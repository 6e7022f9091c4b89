from banrye.algo import breadth_first
from banrye.algo.checks import Cell
from banrye.algo.steps import unwatched
from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.boj.p16236.hunting import FIRST_SIZE, LARGEST_FISH, SHARK, hunt_by_bits
from banrye.problems.builtin.boj.p16236.layout import Sea

REDRAWS = 25
SIDE_TO_OUTGROW_NINE = 7  # size 10 takes 2 + 3 + ... + 9 = 44 meals


def scattered(dice: Dice, side: int) -> list[Cell]:
    return dice.shuffled((row, column) for row in range(side) for column in range(side))


def sea_of(side: int, shark: Cell, fish: dict[Cell, int]) -> Sea:
    return Sea(side, [[0] * side] * side).changed(fish | {shark: SHARK})


def menu(dice: Dice, count: int) -> list[int]:
    """Fish that keep a shark growing if it meets them in this order."""
    fish: list[int] = []
    size = FIRST_SIZE
    while len(fish) < count:
        largest = min(size - 1, LARGEST_FISH)
        fish += [dice.pick((largest, dice.between(1, largest))) for _ in range(size)]
        size += 1
    return fish[:count]


def ties(dice: Dice) -> Sea:
    """Scattered prey, redrawn until the tie rule tells even against the likeliest shortcut."""
    side = dice.size("N")
    for _ in range(REDRAWS):
        shark, *others = scattered(dice, side)
        count = dice.between(side - 1, 3 * side)
        sea = sea_of(side, shark, {place: dice.pick((1, 1, 1, 2, 3)) for place in others[:count]})
        meals = hunt_by_bits(sea.cells, unwatched)
        if seconds_in_queue_order(sea) != sum(meal.distance for meal in meals):
            break
    return sea


def seconds_in_queue_order(sea: Sea) -> int:
    """The hunt of a shark that eats what BFS meets first, looking up, left, right and down."""
    shark, size, eaten, seconds = sea.start(), FIRST_SIZE, 0, 0
    fish = sea.values() | {shark: 0}

    def moves(place: Cell) -> list[Cell]:
        r, c = place
        beside = (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)
        return [each for each in beside if each in fish and fish[each] <= size]

    while True:
        met = (step for step in breadth_first([shark], moves) if 0 < fish[step[0]] < size)
        shark, distance = next(met, (shark, 0))
        if not distance:
            return seconds
        fish[shark], seconds = 0, seconds + distance
        size, eaten = (size + 1, 0) if eaten + 1 == size else (size, eaten + 1)


def outgrows_nine(dice: Dice) -> Sea:
    """A full sea with the small fish nearest, where the shark gets larger than its own mark."""
    side = max(dice.size("N"), SIDE_TO_OUTGROW_NINE)
    shark, *others = scattered(dice, side)
    others.sort(key=lambda place: abs(place[0] - shark[0]) + abs(place[1] - shark[1]))
    return sea_of(side, shark, dict(zip(others, menu(dice, len(others)), strict=True)))


def growing(dice: Dice) -> Sea:
    """Every size mixed together, so that today's walls are tomorrow's prey."""
    side = dice.size("N")
    shark, *others = scattered(dice, side)
    fish = menu(dice, min(dice.between(2, 5) * side, len(others) * 3 // 4))
    return sea_of(side, shark, dict(zip(others, fish, strict=False)))


def winding(dice: Dice) -> Sea:
    """One long corridor between large fish, with a few meals that lie far apart along it."""
    side = dice.size("N")
    walls = {
        (row, column): dice.between(LARGEST_FISH - 1, LARGEST_FISH)
        for row in range(1, side, 2)
        for column in range(side)
        if column != (side - 1 if row % 4 == 1 else 0)
    }
    others = [place for place in scattered(dice, side) if place not in walls and any(place)]
    fish = {place: dice.pick((1, 1, 2)) for place in others[: dice.between(side // 2, side)]}
    return sea_of(side, (0, 0), walls | fish)


def walled_off(dice: Dice) -> Sea:
    """A diagonal of the largest fish, with prey behind it that the shark never gets to."""
    side = dice.size("N")
    fence = dice.between(1, 2 * side - 3)
    places = scattered(dice, side)
    shark, *near = [place for place in places if sum(place) < fence]
    far = [place for place in places if sum(place) > fence]
    # At most 9 meals leave the shark at size 5, too small to pass.
    fish = dict(zip(near[::2], menu(dice, dice.between(0, 9)), strict=False))
    fish |= {place: LARGEST_FISH for place in places if sum(place) == fence}
    return sea_of(side, shark, fish | dict.fromkeys(far[: dice.between(1, side)], 1))


SHAPES = {
    "ties": ties,
    "outgrows-nine": outgrows_nine,
    "growing": growing,
    "winding": winding,
    "walled-off": walled_off,
}
