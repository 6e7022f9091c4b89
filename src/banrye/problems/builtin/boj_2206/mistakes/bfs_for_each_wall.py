# The whole search is run again for every wall.
from collections import deque


def bfs(opened):
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            inside = 0 <= ny < n and 0 <= nx < m
            if inside and not dist[ny][nx] and (grid[ny][nx] == "0" or (ny, nx) == opened):
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
    return dist[-1][-1]


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
walls = [(y, x) for y in range(n) for x in range(m) if grid[y][x] == "1"]
lengths = [bfs(opened) for opened in [None, *walls]]
print(min((length for length in lengths if length), default=-1))
