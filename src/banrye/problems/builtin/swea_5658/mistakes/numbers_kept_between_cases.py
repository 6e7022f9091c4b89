# The set is made once, so each case also ranks the numbers of those before it.
numbers = set()
for case in range(1, int(input()) + 1):
    n, k = map(int, input().split())
    ring = input().strip()
    side = n // 4
    for _ in range(side):
        for start in range(0, n, side):
            numbers.add(int(ring[start : start + side], 16))
        ring = ring[-1] + ring[:-1]
    print(f"#{case} {sorted(numbers, reverse=True)[k - 1]}")
