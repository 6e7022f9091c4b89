from banrye.inputs.formats.dice import Dice
from banrye.problems.families.grids import beside

Land = list[list[int]]


def solve(n: int, low: int, high: int, a: Land) -> int:
    people = {(row, column): a[row][column] for row in range(n) for column in range(n)}
    neighbours = {cell: list(beside(a, cell)) for cell in people}
    days = 0
    while True:
        tomorrow, unvisited = {}, set(people)
        while unvisited:
            union = [unvisited.pop()]
            for cell in union:  # the list grows as it is read, like a queue
                for other in neighbours[cell]:
                    if other in unvisited and low <= abs(people[cell] - people[other]) <= high:
                        unvisited.remove(other)
                        union.append(other)
            average = sum(people[cell] for cell in union) // len(union)
            for cell in union:
                tomorrow[cell] = average
        if tomorrow == people:
            return days
        people, days = tomorrow, days + 1


def brute(n: int, low: int, high: int, a: Land) -> int:
    """Lists the open borders, and merges the groups on the two sides of each."""
    people, cells = [each for row in a for each in row], range(n * n)
    borders = [(at, at + n) for at in cells[:-n]] + [(at - 1, at) for at in cells if at % n]
    days = 0
    while opened := [(x, y) for x, y in borders if low <= abs(people[x] - people[y]) <= high]:
        group = list(cells)
        for x, y in opened:
            group = [group[x] if each == group[y] else each for each in group]
        unions = [[people[at] for at in cells if group[at] == each] for each in group]
        people = [sum(union) // len(union) for union in unions]
        days += 1
    return days


def brute_fits(n: int) -> bool:
    return n <= 8


def ends_in_time(n: int, low: int, high: int, a: Land) -> bool:
    return solve(n, low, high, a) <= 2000


def shape_many_days(dice: Dice) -> dict[str, object]:
    n, least = dice.size("N"), dice.between(1, 10)
    land = [dice.picks(range(10 * least + 1), n) for _ in range(n)]
    return {"low": least, "high": least * dice.between(2, 4), "A": land}
