# Walls are tried only next to a virus, whenever there are three such cells.
from itertools import combinations


def safe_area(walls):
    grid = [row[:] for row in lab]
    for y, x in walls:
        grid[y][x] = 1
    stack = viruses[:]
    while stack:
        y, x = stack.pop()
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m and grid[ny][nx] == 0:
                grid[ny][nx] = 2
                stack.append((ny, nx))
    return sum(row.count(0) for row in grid)


n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
viruses = [(y, x) for y in range(n) for x in range(m) if lab[y][x] == 2]
empty = [(y, x) for y in range(n) for x in range(m) if lab[y][x] == 0]
near = [(y, x) for y, x in empty if any(abs(y - vy) + abs(x - vx) == 1 for vy, vx in viruses)]
if len(near) >= 3:
    empty = near
print(max(safe_area(walls) for walls in combinations(empty, 3)))
