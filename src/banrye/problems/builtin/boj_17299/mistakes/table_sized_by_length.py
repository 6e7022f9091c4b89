# The table of counts has room for N values, though a value may be far above N.
n = int(input())
values = list(map(int, input().split()))
count = [0] * (n + 1)
for value in values:
    count[value] += 1
answer = [-1] * n
stack = []
for i, value in enumerate(values):
    while stack and count[values[stack[-1]]] < count[value]:
        answer[stack.pop()] = value
    stack.append(i)
print(" ".join(map(str, answer)))
