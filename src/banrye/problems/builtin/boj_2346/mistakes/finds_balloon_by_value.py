# A balloon is looked up by the number inside it, which others may hold too.
from collections import deque

n = int(input())
steps = list(map(int, input().split()))
ring = deque(steps)
order = []
while ring:
    step = ring.popleft()
    order.append(steps.index(step) + 1)
    ring.rotate(1 - step if step > 0 else -step)
print(*order)
