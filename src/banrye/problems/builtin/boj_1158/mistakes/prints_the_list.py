# The list is printed as it is, in square brackets.
n, k = map(int, input().split())
people = list(range(1, n + 1))
order = []
index = 0
while people:
    index = (index + k - 1) % len(people)
    order.append(people.pop(index))
print(order)
