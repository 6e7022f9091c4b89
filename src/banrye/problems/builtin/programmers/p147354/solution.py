from typing import Any

from banrye.inputs.formats.dice import Dice

Table = list[list[int]]


def solve(data: Table, col: int, row_begin: int, row_end: int) -> int:
    rows = sorted(data, key=lambda row: (row[col - 1], -row[0]))
    hashed = 0
    for place in range(row_begin, row_end + 1):
        hashed ^= sum(value % place for value in rows[place - 1])
    return hashed


def brute(data: Table, col: int, row_begin: int, row_end: int) -> int:
    """Finds each row's place by counting the rows that do not come after it."""
    hashed, at = 0, col - 1
    for row in data:
        place = sum(o[at] < row[at] or (o[at] == row[at] and o[0] >= row[0]) for o in data)
        if row_begin <= place <= row_end:
            hashed ^= sum(value - value // place * place for value in row)
    return hashed


def brute_fits(n: int) -> bool:
    return n <= 300


def keys_differ(data: Table) -> bool:
    return len({row[0] for row in data}) == len(data)


def repair_keys_differ(data: Table) -> dict[str, Table]:
    taken, spare, mended = set[int](), 1, []
    for key, *rest in data:
        while spare in taken:
            spare += 1
        mended.append([spare if key in taken else key, *rest])
        taken.add(mended[-1][0])
    return {"data": mended}


def shape_random(dice: Dice) -> dict[str, Any]:
    """The sorting column has ties, and most rows count."""
    height, width = dice.size("N"), dice.size("M")
    values, col = range(1, dice.pick([height + 9, 1_000_000]) + 1), dice.between(1, width)
    data, tied = (
        [dice.picks(values, width) for _ in range(height)],
        dice.picks(values, height // 3 + 1),
    )
    for row in data:
        row[col - 1] = dice.pick(tied)
    begin, end = dice.between(1, height // 3 + 1), height - dice.between(0, height // 3)
    return repair_keys_differ(data) | {"col": col, "row_begin": begin, "row_end": end}
