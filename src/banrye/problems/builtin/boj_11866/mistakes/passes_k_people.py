# K people go to the back, so the one after the K-th leaves.
from collections import deque

n, k = map(int, input().split())
queue = deque(range(1, n + 1))
order = []
while queue:
    for _ in range(k):
        queue.append(queue.popleft())
    order.append(queue.popleft())
print("<" + ", ".join(map(str, order)) + ">")
