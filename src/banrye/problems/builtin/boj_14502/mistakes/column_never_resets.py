# Later rows are also scanned from the previous wall's column.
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


def build(walls, top, left):
    if len(walls) == 3:
        return safe_area(walls)
    best = 0
    for y in range(top, n):
        for x in range(left, m):
            if lab[y][x] == 0 and (y, x) not in walls:
                best = max(best, build([*walls, (y, x)], y, x))
    return best


n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
viruses = [(y, x) for y in range(n) for x in range(m) if lab[y][x] == 2]
print(build([], 0, 0))
