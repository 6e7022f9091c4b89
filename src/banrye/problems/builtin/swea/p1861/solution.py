from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import beside, cells_with

Grid = list[list[int]]


def solve(n: int, rooms: Grid) -> list[int]:
    places = {number: (r, c) for r, row in enumerate(rooms) for c, number in enumerate(row)}
    best_start = best_length = start = 1
    for number in range(2, n * n + 1):
        if places[number] not in beside(rooms, places[number - 1]):
            start = number
        if number - start + 1 > best_length:
            best_start, best_length = start, number - start + 1
    return [best_start, best_length]


def brute(n: int, rooms: Grid) -> list[int]:
    """Walks from every room."""

    def length(r: int, c: int) -> int:
        onward = [(y, x) for y, x in beside(rooms, (r, c)) if rooms[y][x] == rooms[r][c] + 1]
        return 1 + length(*onward[0]) if onward else 1

    most, start = min((-length(r, c), rooms[r][c]) for r in range(n) for c in range(n))
    return [start, -most]


def brute_fits(n: int) -> bool:
    return n <= 14


def all_differ(n: int, rooms: Grid) -> bool:
    return len({number for row in rooms for number in row}) == n * n


def repair_all_differ(n: int, rooms: Grid) -> dict[str, Grid]:
    ranked = [[0] * n for _ in range(n)]
    cells = sorted((number, r, c) for r, row in enumerate(rooms) for c, number in enumerate(row))
    for rank, (_, r, c) in enumerate(cells, 1):
        ranked[r][c] = rank
    return {"rooms": ranked}


def shape_random(dice: Dice) -> dict[str, Grid]:
    """Numbered along random walks. Many are cut at one length, and so tie."""
    n = dice.size("N")
    rooms, number, longest = [[0] * n for _ in range(n)], 0, dice.between(1, 2 * n)
    for cell in dice.shuffled(cells_with(rooms, 0)):
        ways = [cell]
        for _ in range(longest):
            if not (free := [(r, c) for r, c in ways if not rooms[r][c]]):
                break
            r, c = dice.pick(free)
            rooms[r][c] = number = number + 1
            ways = list(beside(rooms, (r, c)))
    return {"rooms": rooms}


def shape_snake(dice: Dice) -> dict[str, Grid]:
    """One long walk, of at most the official input's 2,200 rooms, and then single rows."""
    n = dice.size("N")
    rows = [list(range(r * n + 1, r * n + n + 1)) for r in range(n)]
    for row in rows[1 : 2200 // n : 2]:
        row.reverse()
    return {"rooms": rows[:: dice.pick((1, -1))]}
