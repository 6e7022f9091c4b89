# The count is raised before it is compared, so it never equals a K of 1.
from collections import deque

n, k = map(int, input().split())
people = deque(range(1, n + 1))
order = []
while people:
    count = 1
    while True:
        people.append(people.popleft())
        count += 1
        if count == k:
            break
    order.append(people.popleft())
print("<" + ", ".join(map(str, order)) + ">")
