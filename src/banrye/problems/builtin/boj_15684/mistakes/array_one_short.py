# Rows are numbered from 1 in an array of 30, which has no row 30.
def misplaced():
    wrong = 0
    for start in range(1, n + 1):
        line = start
        for a in range(1, h + 1):
            row = ladder[a]
            if row[line]:
                line += 1
            elif row[line - 1]:
                line -= 1
        wrong += line != start
    return wrong


def can_fix(left, first_row, first_line):
    # One more rung puts at most two lines right.
    if misplaced() > 2 * left:
        return False
    if left == 0:
        return True
    for a in range(first_row, h + 1):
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
ladder = [[False] * (n + 1) for _ in range(30)]
for _ in range(m):
    a, b = map(int, input().split())
    ladder[a][b] = True
print(next((added for added in range(4) if can_fix(added, 1, 1)), -1))
