# Once the top of the stack is beaten, everything under it is popped too.
n = int(input())
values = list(map(int, input().split()))
answer = [-1] * n
stack = []
for i, value in enumerate(values):
    if stack and values[stack[-1]] < value:
        while stack:
            answer[stack.pop()] = value
    stack.append(i)
print(" ".join(map(str, answer)))
