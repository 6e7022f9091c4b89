# Every value scans all that follows it, which is quadratic when nothing is larger.
n = int(input())
values = list(map(int, input().split()))
answer = [-1] * n
for i in range(n):
    for j in range(i + 1, n):
        if values[j] > values[i]:
            answer[i] = values[j]
            break
print(" ".join(map(str, answer)))
