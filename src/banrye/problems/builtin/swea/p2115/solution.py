from itertools import combinations

from banrye.inputs.formats.dice import Dice


def solve(n: int, m: int, c: int, hives: list[list[int]]) -> int:
    def earnings(cells: list[int]) -> int:
        best = {0: 0}  # by the amount of honey taken
        for honey in cells:
            for taken, earned in list(best.items()):
                if taken + honey <= c:
                    best[taken + honey] = max(best.get(taken + honey, 0), earned + honey * honey)
        return max(best.values())

    worth = {
        (row, start): earnings(hives[row][start : start + m])
        for row in range(n)
        for start in range(n - m + 1)
    }
    return max(
        worth[row, start] + worth[other_row, other_start]
        for (row, start), (other_row, other_start) in combinations(worth, 2)
        if row != other_row or start + m <= other_start
    )


def brute(n: int, m: int, c: int, hives: list[list[int]]) -> int:
    """Lists every harvest of one worker, and pairs those whose sets of cells are disjoint."""
    flat = [honey for row in hives for honey in row]
    harvests = [
        (set(range(at, at + m)), sum(honey**2 for honey in chosen))
        for at in range(n * n)
        if at % n + m <= n
        for size in range(1, m + 1)
        for chosen in combinations(flat[at : at + m], size)
        if sum(chosen) <= c
    ]
    return max(x + y for (a, x), (b, y) in combinations(harvests, 2) if a.isdisjoint(b))


def brute_fits(n: int, m: int) -> bool:
    return n * (n - m + 1) * (1 << m) <= 400


def shape_rich_row(dice: Dice) -> dict[str, list[list[int]]]:
    """Both workers want the same row."""
    n = dice.size("N")
    rows = [dice.picks(range(1, 4), n) for _ in range(n - 1)] + [dice.picks(range(3, 10), n)]
    return {"hives": dice.shuffled(rows)}
