# A value that occurs equally often is taken for a more frequent one.
from collections import Counter

n = int(input())
values = list(map(int, input().split()))
count = Counter(values)
answer = [-1] * n
stack = []
for i, value in enumerate(values):
    while stack and count[values[stack[-1]]] <= count[value]:
        answer[stack.pop()] = value
    stack.append(i)
print(" ".join(map(str, answer)))
