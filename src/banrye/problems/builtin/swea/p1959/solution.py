from collections import Counter


def solve(a: list[int], b: list[int]) -> int:
    short, long = sorted([a, b], key=len)
    return max(
        sum(number * long[shift + at] for at, number in enumerate(short))
        for shift in range(len(long) - len(short) + 1)
    )


def brute(a: list[int], b: list[int]) -> int:
    """Files every pair's product under its offset, and keeps the offsets with the most pairs."""
    sums, pairs = Counter[int](), Counter[int]()
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            sums[i - j] += x * y
            pairs[i - j] += 1
    return max((pairs[offset], sums[offset]) for offset in pairs)[1]
