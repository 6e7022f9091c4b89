# The answers start at 0, and those never found stay 0 instead of -1.
n = int(input())
values = list(map(int, input().split()))
answer = [0] * n
stack = []
for i, value in enumerate(values):
    while stack and values[stack[-1]] < value:
        answer[stack.pop()] = value
    stack.append(i)
print(" ".join(map(str, answer)))
