# Only the neighbour and the tallest tower so far are tried, and none between them.
n = int(input())
heights = list(map(int, input().split()))
answer = [0] * n
tallest = 0
for i in range(1, n):
    if heights[i - 1] > heights[i]:
        answer[i] = i
    elif heights[tallest] > heights[i]:
        answer[i] = tallest + 1
    else:
        tallest = i
print(" ".join(map(str, answer)))
