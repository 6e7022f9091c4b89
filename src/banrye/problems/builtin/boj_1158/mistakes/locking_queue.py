# queue.Queue takes a lock on each of up to 50 million operations.
from queue import Queue

n, k = map(int, input().split())
people = Queue()
for person in range(1, n + 1):
    people.put(person)
order = []
while not people.empty():
    for _ in range(k - 1):
        people.put(people.get())
    order.append(people.get())
print("<" + ", ".join(map(str, order)) + ">")
