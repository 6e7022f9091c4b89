# A move is made after the last pop too, dividing by the zero balloons left.
n = int(input())
steps = list(map(int, input().split()))
ring = list(range(n))
order = []
index = 0
while ring:
    balloon = ring.pop(index)
    order.append(balloon + 1)
    step = steps[balloon]
    index = (index + (step - 1 if step > 0 else step)) % len(ring)
print(*order)
