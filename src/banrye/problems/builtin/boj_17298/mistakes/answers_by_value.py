# Answers are stored by value, so equal values at different positions share one.
n = int(input())
values = list(map(int, input().split()))
greater = {}
stack = []
for value in values:
    while stack and stack[-1] < value:
        greater[stack.pop()] = value
    stack.append(value)
print(" ".join(str(greater.get(value, -1)) for value in values))
