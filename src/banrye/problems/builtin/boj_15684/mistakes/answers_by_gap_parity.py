# The answer is taken to be the number of gaps with an odd number of rungs.
n, m, h = map(int, input().split())
rungs = [0] * n
for _ in range(m):
    a, b = map(int, input().split())
    rungs[b] += 1
odd_gaps = sum(count % 2 for count in rungs)
print(odd_gaps if odd_gaps <= 3 else -1)
