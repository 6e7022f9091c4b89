# The step that the pop makes forwards is also allowed for when moving backwards.
from collections import deque

n = int(input())
steps = list(map(int, input().split()))
ring = deque(range(n))
order = []
while ring:
    balloon = ring.popleft()
    order.append(balloon + 1)
    step = steps[balloon]
    ring.rotate(1 - step)
print(*order)
