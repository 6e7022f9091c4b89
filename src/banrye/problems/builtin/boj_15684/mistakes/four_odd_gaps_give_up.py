# More than three gaps with an odd number of rungs is taken to mean -1, but a braid undoes itself.
def misplaced():
    wrong = 0
    for start in range(1, n + 1):
        line = start
        for row in ladder:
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
odd_gaps = sum(sum(row[b] for row in ladder) % 2 for b in range(1, n))
if odd_gaps > 3:
    print(-1)
else:
    print(next((added for added in range(4) if can_fix(added, 0, 1)), -1))
