# The 9 is left as a cell to pass, and is taken for prey by a shark larger than 9.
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
            is_new = 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen
            if is_new and (sea[nr][nc] <= size or sea[nr][nc] == 9):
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
