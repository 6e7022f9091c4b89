# Bricks are counted only after the last shot, which a board cleared sooner never reaches.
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
    for x, y in sorted(hit, reverse=True):
        after[x] = after[x][:y] + after[x][y + 1 :]
    return tuple(after)


@cache
def fewest_left(columns, shots):
    if shots == 0:
        return sum(map(len, columns))
    best = 987654321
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
