# Every number is followed by a comma, the last one too.
from collections import deque

n, k = map(int, input().split())
queue = deque(range(1, n + 1))
order = []
while queue:
    for _ in range(k - 1):
        queue.append(queue.popleft())
    order.append(queue.popleft())
print("<" + "".join(f"{person}, " for person in order) + ">")
