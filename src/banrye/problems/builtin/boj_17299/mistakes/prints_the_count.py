# The count of the value found is printed instead of the value.
from collections import Counter

n = int(input())
values = list(map(int, input().split()))
count = Counter(values)
answer = [-1] * n
stack = []
for i, value in enumerate(values):
    while stack and count[values[stack[-1]]] < count[value]:
        answer[stack.pop()] = count[value]
    stack.append(i)
print(" ".join(map(str, answer)))
