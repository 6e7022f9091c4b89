# A positive number moves in full, though the pop has already made one step forwards.
from collections import deque

n = int(input())
steps = list(map(int, input().split()))
ring = deque(range(n))
order = []
while ring:
    balloon = ring.popleft()
    order.append(balloon + 1)
    step = steps[balloon]
    ring.rotate(-step)
print(*order)
