# Prey is picked from the whole sea, even where the search never got and the distance is still FAR.
from collections import deque

FAR = 1000
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
y, x = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[y][x] = 0
size, eaten, seconds = 2, 0, 0
while True:
    dist = [[FAR] * n for _ in range(n)]
    dist[y][x] = 0
    queue = deque([(y, x)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and dist[nr][nc] == FAR and sea[nr][nc] <= size:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    prey = [(dist[r][c], r, c) for r in range(n) for c in range(n) if 0 < sea[r][c] < size]
    if not prey:
        break
    d, y, x = min(prey)
    sea[y][x] = 0
    seconds += d
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
