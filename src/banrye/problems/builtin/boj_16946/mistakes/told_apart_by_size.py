# Regions of equal size are taken for the same region.
def around(y, x):
    near = ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1))
    return [(ny, nx) for ny, nx in near if 0 <= ny < n and 0 <= nx < m and grid[ny][nx] == "0"]


def digit(y, x):
    groups = {group[ny][nx] for ny, nx in around(y, x)}
    return (1 + sum({sizes[g] for g in groups})) % 10


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
group = [[-1] * m for _ in range(n)]
sizes = []
for y in range(n):
    for x in range(m):
        if grid[y][x] == "0" and group[y][x] < 0:
            group[y][x] = len(sizes)
            cells = [(y, x)]
            for cell in cells:
                for ny, nx in around(*cell):
                    if group[ny][nx] < 0:
                        group[ny][nx] = len(sizes)
                        cells.append((ny, nx))
            sizes.append(len(cells))
for y in range(n):
    print("".join(str(digit(y, x)) if grid[y][x] == "1" else "0" for x in range(m)))
