# The goal counts only once all K breaks are spent.
from collections import deque


def bfs():
    visited = [[[False] * m for _ in range(n)] for _ in range(k + 1)]
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        y, x, broken, length = queue.popleft()
        if y == n - 1 and x == m - 1 and broken == k:
            return length
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m:
                walls = broken + grid[ny][nx]
                if walls <= k and not visited[walls][ny][nx]:
                    visited[walls][ny][nx] = True
                    queue.append((ny, nx, walls, length + 1))
    return -1


n, m, k = map(int, input().split())
grid = [list(map(int, input().strip())) for _ in range(n)]
print(bfs())
