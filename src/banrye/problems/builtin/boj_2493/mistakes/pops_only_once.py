# A new tower hides at most one of the lower towers before it.
n = int(input())
heights = list(map(int, input().split()))
answer = []
stack = []
for i, height in enumerate(heights):
    if stack and heights[stack[-1]] < height:
        stack.pop()
    answer.append(stack[-1] + 1 if stack else 0)
    stack.append(i)
print(" ".join(map(str, answer)))
