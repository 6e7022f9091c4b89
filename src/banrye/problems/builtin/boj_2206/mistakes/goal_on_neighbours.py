# The goal is only looked for among neighbours, so a start that is the goal is missed.
from collections import deque


def bfs():
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        y, x, broken = queue.popleft()
        length = dist[broken][y][x]
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m:
                if ny == n - 1 and nx == m - 1:
                    return length + 1
                walls = broken + (grid[ny][nx] == "1")
                if walls <= 1 and not dist[walls][ny][nx]:
                    dist[walls][ny][nx] = length + 1
                    queue.append((ny, nx, walls))
    return -1


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
print(bfs())
