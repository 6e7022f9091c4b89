def solve(n: int, grid: list[list[int]]) -> list[list[str]]:
    lines: list[list[str]] = [[] for _ in range(n)]
    for _ in range(3):
        # A column, read from the bottom up, becomes a row.
        grid = [[row[column] for row in reversed(grid)] for column in range(n)]
        for line, row in zip(lines, grid, strict=True):
            line.append("".join(map(str, row)))
    return lines


def brute(n: int, grid: list[list[int]]) -> list[list[str]]:
    """Each row is a slice of all the digits in reading order."""
    text = "".join(str(digit) for row in grid for digit in row)
    return [[text[r::n][::-1], text[::-1][r * n :][:n], text[n - 1 - r :: n]] for r in range(n)]
