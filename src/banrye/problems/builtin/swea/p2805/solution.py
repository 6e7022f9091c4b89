def solve(n: int, farm: list[list[int]]) -> int:
    total = 0
    for row, crops in enumerate(farm):
        margin = abs(row - n // 2)
        total += sum(crops[margin : n - margin])
    return total


def brute(n: int, farm: list[list[int]]) -> int:
    """Grows the diamond from the centre."""
    cells = {(n // 2, n // 2)}
    for _ in range(n // 2):
        cells |= {(r + y, c + x) for r, c in cells for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    return sum(farm[r][c] for r, c in cells)
