# One flag says whether a wall was broken, so the first wall seen uses up every route's break.
from collections import deque


def bfs():
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    broken = False
    while queue:
        y, x = queue.popleft()
        if y == n - 1 and x == m - 1:
            return dist[y][x]
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m and not dist[ny][nx]:
                if grid[ny][nx] == "1":
                    if broken:
                        continue
                    broken = True
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
    return -1


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
print(bfs())
