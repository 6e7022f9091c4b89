# One array holds both distance and visited, with no room for whether a wall was broken.
from collections import deque


def bfs():
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        y, x, broken = queue.popleft()
        length = dist[y][x]
        if y == n - 1 and x == m - 1:
            return length
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m:
                walls = broken + (grid[ny][nx] == "1")
                if walls <= 1 and not dist[ny][nx]:
                    dist[ny][nx] = length + 1
                    queue.append((ny, nx, walls))
    return -1


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
print(bfs())
