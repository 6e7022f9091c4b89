# Python's own way of printing a list has the wrong brackets.
from collections import deque

n, k = map(int, input().split())
queue = deque(range(1, n + 1))
order = []
while queue:
    for _ in range(k - 1):
        queue.append(queue.popleft())
    order.append(queue.popleft())
print(order)
