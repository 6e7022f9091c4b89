# A new value answers at most one of the values that are waiting.
n = int(input())
values = list(map(int, input().split()))
answer = [-1] * n
stack = []
for i, value in enumerate(values):
    if stack and values[stack[-1]] < value:
        answer[stack.pop()] = value
    stack.append(i)
print(" ".join(map(str, answer)))
