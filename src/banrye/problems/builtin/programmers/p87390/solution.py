from banrye.inputs.formats.dice import Dice


def solve(n: int, left: int, right: int) -> list[int]:
    values = []
    for index in range(left, right + 1):
        row, column = divmod(index, n)
        values.append(max(row, column) + 1)
    return values


def brute(n: int, left: int, right: int) -> list[int]:
    """Builds the whole table."""
    joined = [value for i in range(1, n + 1) for value in [i] * i + [*range(i + 1, n + 1)]]
    return joined[left : right + 1]


def brute_fits(n: int) -> bool:
    return n <= 500


def shape_across_rows(dice: Dice) -> dict[str, int]:
    n = dice.size("n")
    row_start, reach = n * dice.between(n // 2, n - 1), min(2 * n, 49_999)
    left = max(row_start - dice.between(reach // 2, reach), 0)
    return {"n": n, "left": left, "right": min(row_start + dice.between(0, reach), n * n - 1)}


def shape_from_the_start(dice: Dice) -> dict[str, int]:
    n = dice.size("n")
    return {"n": n, "left": 0, "right": min(n * n, 100_000) - 1}
