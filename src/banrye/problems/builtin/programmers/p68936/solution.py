from banrye.inputs.formats.dice import Dice

Grid = list[list[int]]


def solve(arr: Grid) -> list[int]:
    def compressed(top: int, left: int, size: int) -> list[int]:
        if size == 1:
            return [arr[top][left]]
        half = size // 2
        values = compressed(top, left, half) + compressed(top, left + half, half)
        values += compressed(top + half, left, half) + compressed(top + half, left + half, half)
        return [values[0]] if values in ([0, 0, 0, 0], [1, 1, 1, 1]) else values

    remaining = compressed(0, 0, len(arr))
    return [remaining.count(0), remaining.count(1)]


def brute(n: int, arr: Grid) -> list[int]:
    """Counts the cells. Every aligned square of one value turns four into one."""
    counts = [sum(row.count(value) for row in arr) for value in (0, 1)]
    for size in (2**power for power in range(1, n.bit_length())):
        for top in range(0, n, size):
            for left in range(0, n, size):
                if len({x for row in arr[top : top + size] for x in row[left : left + size]}) == 1:
                    counts[arr[top][left]] -= 3
    return counts


def brute_fits(n: int) -> bool:
    return n <= 128


def is_a_power_of_two(n: int) -> bool:
    return n.bit_count() == 1


def repair_is_a_power_of_two(n: int, arr: Grid) -> dict[str, Grid]:
    size = 1 << n.bit_length() - 1
    return {"arr": [row[:size] for row in arr[:size]]}


def shape_blocks(dice: Dice) -> dict[str, Grid]:
    """Doubles the picture again and again, and flips a few cells each time."""
    n, arr = dice.size("N"), [[dice.between(0, 1)]]
    while len(arr) < n:
        arr = [[value for value in row for _ in range(2)] for row in arr for _ in range(2)]
        for row in dice.picks(arr, dice.between(0, len(arr))):
            row[dice.between(0, len(arr) - 1)] ^= 1
    return {"arr": arr}
