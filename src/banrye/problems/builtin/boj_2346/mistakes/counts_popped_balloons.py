# Popped balloons are skipped where a move lands, but counted on the way.
n = int(input())
steps = list(map(int, input().split()))
popped = [True] + [False] * (n - 1)
order = [1]
index = 0
while len(order) < n:
    step = steps[index]
    index = (index + step) % n
    while popped[index]:
        index = (index + (1 if step > 0 else -1)) % n
    popped[index] = True
    order.append(index + 1)
print(*order)
