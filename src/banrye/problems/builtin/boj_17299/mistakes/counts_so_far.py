# Each value is counted as it arrives, so its later occurrences are missed.
from collections import Counter

n = int(input())
values = list(map(int, input().split()))
count = Counter()
so_far = []
answer = [-1] * n
stack = []
for i, value in enumerate(values):
    count[value] += 1
    so_far.append(count[value])
    while stack and so_far[stack[-1]] < so_far[i]:
        answer[stack.pop()] = value
    stack.append(i)
print(" ".join(map(str, answer)))
