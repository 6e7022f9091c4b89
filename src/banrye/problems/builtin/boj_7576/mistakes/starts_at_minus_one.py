# The answer stays -1 when there is nothing to ripen.
from collections import deque

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
ripe = [(y, x, 0) for y in range(n) for x in range(m) if box[y][x] == 1]
queue = deque(ripe)
days = -1
while queue:
    y, x, day = queue.popleft()
    for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= ny < n and 0 <= nx < m and box[ny][nx] == 0:
            box[ny][nx] = 1
            days = day + 1
            queue.append((ny, nx, days))
print(-1 if any(0 in row for row in box) else days)
