# The recursive blast is given its row and column the wrong way round.
from functools import cache


def burst(columns, x, y, hit):
    if not (0 <= x < w and 0 <= y < len(columns[x])) or (x, y) in hit:
        return
    hit.add((x, y))
    for reach in range(1, columns[x][y]):
        for nx, ny in ((x - reach, y), (x + reach, y), (x, y - reach), (x, y + reach)):
            burst(columns, ny, nx, hit)


def blast(columns, shot):
    hit = set()
    burst(columns, shot, len(columns[shot]) - 1, hit)
    return hit


def fall(columns, hit):
    after = list(columns)
    for x, y in sorted(hit, reverse=True):
        after[x] = after[x][:y] + after[x][y + 1 :]
    return tuple(after)


@cache
def fewest_left(columns, shots):
    best = sum(map(len, columns))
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
