from banrye.inputs.formats.dice import Dice

Chargers = list[tuple[int, int, int, int]]
STEPS = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)]


def solve(moves_a: list[int], moves_b: list[int], chargers: Chargers) -> int:
    def within_reach(x: int, y: int) -> Chargers:
        return [each for each in chargers if abs(each[0] - x) + abs(each[1] - y) <= each[2]]

    total = 0
    for place_a, place_b in zip(route(1, 1, moves_a), route(10, 10, moves_b), strict=True):
        near_a, near_b = within_reach(*place_a), within_reach(*place_b)
        one = [power for *_, power in near_a + near_b]
        two = [a[3] + b[3] for a in near_a for b in near_b if a != b]
        total += max(one + two, default=0)
    return total


def route(x: int, y: int, moves: list[int]) -> list[tuple[int, int]]:
    places = [(x, y)]
    for move in moves:
        right, down = STEPS[move]
        x, y = x + right, y + down
        places.append((x, y))
    return places


def brute(m: int, moves_a: list[int], moves_b: list[int], chargers: Chargers) -> int:
    """One user takes the strongest charger, and the other the strongest left. Either may go first."""
    total = 0
    for second in range(m + 1):
        reach = []
        for start, moves in ((1, moves_a[:second]), (10, moves_b[:second])):
            u, v = start + moves.count(2) - moves.count(4), start + moves.count(3) - moves.count(1)
            reach.append({(p, x, y) for x, y, c, p in chargers if abs(x - u) + abs(y - v) <= c})
        total += max(
            (first := max(a, default=(0, 0, 0)))[0] + max(b - {first}, default=(0,))[0]
            for a, b in (reach, reach[::-1])
        )
    return total


def stay_inside(moves_a: list[int], moves_b: list[int]) -> bool:
    return all(1 <= x <= 10 >= y >= 1 for x, y in route(1, 1, moves_a) + route(10, 10, moves_b))


def repair_stay_inside(moves_a: list[int], moves_b: list[int]) -> dict[str, list[int]]:
    def kept_in(x: int, y: int, moves: list[int]) -> list[int]:
        kept = []
        for move in moves:
            kept.append(move if 1 <= x + STEPS[move][0] <= 10 >= y + STEPS[move][1] >= 1 else 0)
            x, y = x + STEPS[kept[-1]][0], y + STEPS[kept[-1]][1]
        return kept

    return {"moves_a": kept_in(1, 1, moves_a), "moves_b": kept_in(10, 10, moves_b)}


def chargers_differ(chargers: Chargers) -> bool:
    return len({each[:2] for each in chargers}) == len(chargers)


def repair_chargers_differ(chargers: Chargers) -> dict[str, Chargers]:
    return {"chargers": list({each[:2]: each for each in chargers}.values())}


def shape_meeting(dice: Dice) -> dict[str, object]:
    """Both walk to the middle, where the chargers overlap, and wander there."""
    m, powers = dice.size("M"), dice.pick([range(10, 16, 2), range(10, 501, 2)])
    places = dice.shuffled((x, y) for x in range(3, 9) for y in range(3, 9))[: dice.size("A")]
    return {
        "moves_a": dice.shuffled([2, 3] * 4) + dice.picks(range(5), m - 8),
        "moves_b": dice.shuffled([1, 4] * 4) + dice.picks(range(5), m - 8),
        "chargers": [(x, y, dice.between(1, 4), dice.pick(powers)) for x, y in places],
    }
