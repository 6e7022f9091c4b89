# An equal value is taken for a greater one.
n = int(input())
values = list(map(int, input().split()))
answer = [-1] * n
stack = []
for i, value in enumerate(values):
    while stack and values[stack[-1]] <= value:
        answer[stack.pop()] = value
    stack.append(i)
print(" ".join(map(str, answer)))
