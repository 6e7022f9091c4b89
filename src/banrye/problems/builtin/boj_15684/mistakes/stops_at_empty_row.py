# The check takes the first row without a rung for the bottom of the ladder.
def all_return():
    for start in range(1, n + 1):
        line = start
        for row in ladder:
            if row[line]:
                line += 1
            elif row[line - 1]:
                line -= 1
            elif True not in row:
                break
        if line != start:
            return False
    return True


def can_fix(left, first_row, first_line):
    if left == 0:
        return all_return()
    for a in range(first_row, h):
        row = ladder[a]
        for b in range(first_line if a == first_row else 1, n):
            if not (row[b - 1] or row[b] or row[b + 1]):
                row[b] = True
                fixed = can_fix(left - 1, a, b + 2)
                row[b] = False
                if fixed:
                    return True
    return False


n, m, h = map(int, input().split())
ladder = [[False] * (n + 1) for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    ladder[a - 1][b] = True
print(next((added for added in range(4) if can_fix(added, 0, 1)), -1))
