# After a removal the index moves K places, though the next person has already slid into it.
n, k = map(int, input().split())
people = list(range(1, n + 1))
order = []
index = -1
while people:
    index = (index + k) % len(people)
    order.append(people.pop(index))
print("<" + ", ".join(map(str, order)) + ">")
