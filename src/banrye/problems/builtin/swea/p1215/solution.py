def solve(length: int, board: list[str]) -> int:
    columns = ["".join(column) for column in zip(*board, strict=True)]
    count = 0
    for line in board + columns:
        for start in range(len(line) - length + 1):
            word = line[start : start + length]
            count += word == word[::-1]
    return count


def brute(length: int, board: list[str]) -> int:
    """Grows palindromes outwards from their middles. Each is known by its two ends."""
    letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
    count = 0
    for y, x in ((0, 1), (1, 0)):
        starts = set(letters)
        for span in range(1 - length % 2, length, 2):
            back = int(span > 1)
            grown = ((r - y * back, c - x * back) for r, c in starts)
            starts = {
                (r, c)
                for r, c in grown
                if letters.get((r, c), "?") == letters.get((r + y * span, c + x * span))
            }
        count += len(starts)
    return count
