# The popping goes on even when the new tower is the tallest so far.
n = int(input())
heights = list(map(int, input().split()))
answer = []
stack = []
for i, height in enumerate(heights):
    if i > 0:
        while heights[stack[-1]] < height:
            stack.pop()
    answer.append(stack[-1] + 1 if stack else 0)
    stack.append(i)
print(" ".join(map(str, answer)))
