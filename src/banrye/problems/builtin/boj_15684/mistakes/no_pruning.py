# Nothing is pruned: every three places are tried, in every order.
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


def can_fix(left):
    if left == 0:
        return misplaced() == 0
    for row in ladder:
        for b in range(1, n):
            if not (row[b - 1] or row[b] or row[b + 1]):
                row[b] = True
                fixed = can_fix(left - 1)
                row[b] = False
                if fixed:
                    return True
    return False


n, m, h = map(int, input().split())
ladder = [[False] * (n + 1) for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    ladder[a - 1][b] = True
print(next((added for added in range(4) if can_fix(added)), -1))
