# The index is printed, though the towers are numbered from 1.
n = int(input())
heights = list(map(int, input().split()))
answer = []
stack = []
for i, height in enumerate(heights):
    while stack and heights[stack[-1]] < height:
        stack.pop()
    answer.append(stack[-1] if stack else 0)
    stack.append(i)
print(" ".join(map(str, answer)))
