# Gravity is one pass of swaps, so a brick falls one cell however deep the hole is.
from functools import cache


def blast(columns, shot):
    queue = [(shot, len(columns[shot]) - 1)]
    hit = set(queue)
    for x, y in queue:
        for reach in range(1, columns[x][y]):
            for nx, ny in ((x - reach, y), (x + reach, y), (x, y - reach), (x, y + reach)):
                if 0 <= nx < w and 0 <= ny < len(columns[nx]) and (nx, ny) not in hit:
                    hit.add((nx, ny))
                    queue.append((nx, ny))
    return hit


def fall(columns, hit):
    after = list(columns)
    touched = {x for x, _ in hit}
    for x in range(w):
        if x in touched or 0 in columns[x]:
            cells = [0 if (x, y) in hit else power for y, power in enumerate(columns[x])]
            for y in range(len(cells) - 1):
                if cells[y] == 0:
                    cells[y], cells[y + 1] = cells[y + 1], 0
            while cells and cells[-1] == 0:
                cells.pop()
            after[x] = tuple(cells)
    return tuple(after)


@cache
def fewest_left(columns, shots):
    best = sum(len(column) - column.count(0) for column in columns)
    if shots == 0:
        return best
    for x in range(w):
        if columns[x] and best > 0:
            best = min(best, fewest_left(fall(columns, blast(columns, x)), shots - 1))
    return best


for case in range(1, int(input()) + 1):
    n, w, h = map(int, input().split())
    rows = [list(map(int, input().split())) for _ in range(h)]
    # Each column lists its bricks from the floor up.
    board = tuple(tuple(row[x] for row in reversed(rows) if row[x]) for x in range(w))
    fewest_left.cache_clear()
    print(f"#{case} {fewest_left(board, n)}")
