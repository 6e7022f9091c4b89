from banrye.inputs.formats.dice import Dice


def solve(maps: list[str]) -> list[int]:
    unvisited = {(r, c) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    totals = []
    while unvisited:
        stack, total = [unvisited.pop()], 0
        while stack:
            r, c = stack.pop()
            total += int(maps[r][c])
            for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if near in unvisited:
                    unvisited.remove(near)
                    stack.append(near)
        totals.append(total)
    return sorted(totals) or [-1]


def brute(maps: list[str]) -> list[int]:
    """In reading order, each cell of land merges the islands above it and to its left."""
    islands: list[set[tuple[int, int]]] = []
    for r, row in enumerate(maps):
        for c in (c for c, cell in enumerate(row) if cell != "X"):
            touching = [each for each in islands if each & {(r - 1, c), (r, c - 1)}]
            islands = [each for each in islands if each not in touching]
            islands.append({(r, c)}.union(*touching))
    return sorted(sum(int(maps[r][c]) for r, c in each) for each in islands) or [-1]


def brute_fits(n: int, m: int) -> bool:
    return n * m <= 900


def shape_archipelago(dice: Dice) -> dict[str, list[str]]:
    cells, width = "123456789" + "X" * dice.between(5, 15), dice.size("M")
    return {"maps": ["".join(dice.picks(cells, width)) for _ in range(dice.size("N"))]}


def shape_chessboard(dice: Dice) -> dict[str, list[str]]:
    rows, columns = range(dice.size("N")), range(dice.size("M"))
    return {
        "maps": ["".join(dice.pick("X" if (r + c) % 2 else "159") for c in columns) for r in rows]
    }
