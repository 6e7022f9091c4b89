# A recursive search goes one call deeper for each cell, far past the recursion limit.
def walk(y, x, broken, length):
    dist[broken][y][x] = length
    for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= ny < n and 0 <= nx < m:
            walls = broken + (grid[ny][nx] == "1")
            if walls <= 1 and length + 1 < dist[walls][ny][nx]:
                walk(ny, nx, walls, length + 1)


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
INF = n * m + 1
dist = [[[INF] * m for _ in range(n)] for _ in range(2)]
walk(0, 0, 0, 1)
best = min(dist[0][-1][-1], dist[1][-1][-1])
print(-1 if best == INF else best)
