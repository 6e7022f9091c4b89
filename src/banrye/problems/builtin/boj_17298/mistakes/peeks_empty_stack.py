# The stack is checked for emptiness before the popping, but not during it.
n = int(input())
values = list(map(int, input().split()))
answer = [-1] * n
stack = []
for i in range(n - 1, -1, -1):
    if stack:
        while stack[-1] <= values[i]:
            stack.pop()
        answer[i] = stack[-1]
    stack.append(values[i])
print(" ".join(map(str, answer)))
