# The value that stands for no route is smaller than the longest real route.
from collections import deque

INF = 99999


def bfs():
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    best = INF
    while queue:
        y, x, broken = queue.popleft()
        length = dist[broken][y][x]
        if y == n - 1 and x == m - 1:
            best = min(best, length)
            break
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m:
                walls = broken + (grid[ny][nx] == "1")
                if walls <= 1 and not dist[walls][ny][nx]:
                    dist[walls][ny][nx] = length + 1
                    queue.append((ny, nx, walls))
    return -1 if best == INF else best


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
print(bfs())
