# An eaten apple is left on the board.
from collections import deque

DY, DX = (-1, 0, 1, 0), (0, 1, 0, -1)

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = [input().split() for _ in range(int(input()))]
body = deque([(1, 1)])
y, x, d, time = 1, 1, 1, 0
while True:
    time += 1
    y, x = y + DY[d], x + DX[d]
    if not (1 <= y <= n and 1 <= x <= n) or (y, x) in body:
        break
    body.append((y, x))
    if (y, x) not in apples:
        body.popleft()
    if turns and int(turns[0][0]) == time:
        d = (d + (1 if turns.pop(0)[1] == "D" else 3)) % 4
print(time)
