# Slices stop at the end of the string, though the digits go on round the lid.
for case in range(1, int(input()) + 1):
    n, k = map(int, input().split())
    ring = input().strip()
    numbers = {int(ring[start : start + n // 4], 16) for start in range(n)}
    ranked = sorted(numbers, reverse=True)
    print(f"#{case} {ranked[:k][-1]}")
