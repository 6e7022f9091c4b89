# Backtracking with iterative deepening over at most three added rungs.
import sys

MAX_ADDED = 3


def every_line_returns(rungs, lines):
    for start in range(1, lines + 1):
        line = start
        for rung_row in rungs:
            if rung_row[line]:
                line += 1
            elif rung_row[line - 1]:
                line -= 1
        if line != start:
            return False
    return True


def can_fix(rungs, lines, remaining, first_row, first_line):
    if remaining == 0:
        return every_line_returns(rungs, lines)
    for row in range(first_row, len(rungs)):
        start = first_line if row == first_row else 1
        for line in range(start, lines):
            if rungs[row][line - 1] or rungs[row][line] or rungs[row][line + 1]:
                continue
            rungs[row][line] = True
            fixed = can_fix(rungs, lines, remaining - 1, row, line + 2)
            rungs[row][line] = False
            if fixed:
                return True
    return False


def fewest_added(rungs, lines):
    for added in range(MAX_ADDED + 1):
        if can_fix(rungs, lines, added, 0, 1):
            return added
    return -1


def main():
    lines, given, height = map(int, sys.stdin.readline().split())
    # rungs[row][line] joins line and line + 1; the first and last entries stay empty.
    rungs = [[False] * (lines + 1) for _ in range(height)]
    for _ in range(given):
        row, line = map(int, sys.stdin.readline().split())
        rungs[row - 1][line] = True
    print(fewest_added(rungs, lines))


if __name__ == "__main__":
    main()
