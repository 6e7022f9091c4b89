# The 9 stays in the start cell, where it acts as a large fish.
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
y, x = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
size, eaten, seconds = 2, 0, 0
while True:
    queue, seen, prey = deque([(0, y, x)]), {(y, x)}, []
    while queue:
        d, r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            prey.append((d, r, c))
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen and sea[nr][nc] <= size:
                seen.add((nr, nc))
                queue.append((d + 1, nr, nc))
    if not prey:
        break
    d, y, x = min(prey)
    sea[y][x] = 0
    seconds += d
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
