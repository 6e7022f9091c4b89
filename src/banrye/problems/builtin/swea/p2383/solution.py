from itertools import product

from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import cells_with

Room = list[list[int]]


def solve(room: Room) -> int:
    people, stairs = cells_with(room, 1), cells_with(room, *range(2, 11))

    def time_taken(row: int, column: int, users: list[tuple[int, int]]) -> int:
        finishes = [0, 0, 0]
        for arrival in sorted(abs(r - row) + abs(c - column) for r, c in users):
            # A place comes free when the person three ahead finishes.
            finishes.append(max(arrival + 1, finishes[-3]) + room[row][column])
        return finishes[-1]

    times = []
    for choices in product(stairs, repeat=len(people)):
        users: dict[tuple[int, int], list[tuple[int, int]]] = {stair: [] for stair in stairs}
        for person, stair in zip(people, choices, strict=True):
            users[stair].append(person)
        times.append(max(time_taken(*stair, users[stair]) for stair in stairs))
    return min(times)


def brute(room: Room) -> int:
    """Runs the clock, a minute at a time."""
    people, stairs = cells_with(room, 1), cells_with(room, *range(2, 11))

    def minutes(choices: tuple[tuple[int, int], ...]) -> int:
        waiting, going, now = (
            list(zip(people, choices, strict=True)),
            list[tuple[int, int, int]](),
            0,
        )
        while waiting or going:
            now += 1
            going = [each for each in going if each[0] > now]
            for (r, c), (y, x) in list(waiting):
                if abs(r - y) + abs(c - x) < now and sum(e[1:] == (y, x) for e in going) < 3:
                    waiting.remove(((r, c), (y, x)))
                    going.append((now + room[y][x], y, x))
        return now

    return min(map(minutes, product(stairs, repeat=len(people))))


def brute_fits(room: Room) -> bool:
    return len(cells_with(room, 1)) <= 7


def is_furnished(room: Room) -> bool:
    return 1 <= len(cells_with(room, 1)) <= 10 and len(cells_with(room, *range(2, 11))) == 2


def _room(dice: Dice, people: int) -> dict[str, Room]:
    n, things = dice.size("N"), [1] * people + dice.picks(range(2, 11), 2)
    cells = dice.shuffled(things + [0] * (n * n - len(things)))
    return {"room": [cells[at : at + n] for at in range(0, n * n, n)]}


def shape_random(dice: Dice) -> dict[str, Room]:
    return _room(dice, dice.between(1, 8))


def shape_crowded(dice: Dice) -> dict[str, Room]:
    return _room(dice, 10 if "N" in dice.at_bound else dice.between(6, 10))
