# Once fewer than K people remain, they leave as they stand.
from collections import deque

n, k = map(int, input().split())
queue = deque(range(1, n + 1))
order = []
while len(queue) >= k:
    for _ in range(k - 1):
        queue.append(queue.popleft())
    order.append(queue.popleft())
order += queue
print("<" + ", ".join(map(str, order)) + ">")
