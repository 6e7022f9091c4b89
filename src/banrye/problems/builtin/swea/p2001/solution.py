def solve(n: int, m: int, flies: list[list[int]]) -> int:
    return max(
        sum(sum(row[left : left + m]) for row in flies[top : top + m])
        for top in range(n - m + 1)
        for left in range(n - m + 1)
    )


def brute(n: int, m: int, flies: list[list[int]]) -> int:
    """Each square from four sums that start at the corner."""
    sums = [[0] * (n + 1) for _ in range(n + 1)]
    for r in range(n):
        for c in range(n):
            sums[r + 1][c + 1] = flies[r][c] + sums[r][c + 1] + sums[r + 1][c] - sums[r][c]
    ends = range(m, n + 1)
    return max(
        sums[r][c] - sums[r - m][c] - sums[r][c - m] + sums[r - m][c - m]
        for r in ends
        for c in ends
    )
