# A comma always comes before the last person, even when there is nobody else.
n, k = map(int, input().split())
people = list(range(1, n + 1))
order = []
index = 0
while people:
    index = (index + k - 1) % len(people)
    order.append(people.pop(index))
print("<" + ", ".join(map(str, order[:-1])) + f", {order[-1]}>")
