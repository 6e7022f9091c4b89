# Depth-first search over shots: copy the board, blast with a queue, let the bricks fall.
import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def find_top_row(board, column):
    for row in range(len(board)):
        if board[row][column] != 0:
            return row
    return -1


def blast(board, hit_row, hit_column):
    height = len(board)
    width = len(board[0])
    queue = deque([(hit_row, hit_column, board[hit_row][hit_column])])
    board[hit_row][hit_column] = 0
    removed = 0
    while queue:
        row, column, power = queue.popleft()
        removed += 1
        for row_step, column_step in DIRECTIONS:
            for reach in range(1, power):
                next_row = row + row_step * reach
                next_column = column + column_step * reach
                if not (0 <= next_row < height and 0 <= next_column < width):
                    break
                if board[next_row][next_column] != 0:
                    queue.append((next_row, next_column, board[next_row][next_column]))
                    board[next_row][next_column] = 0
    return removed


def drop_bricks(board):
    height = len(board)
    width = len(board[0])
    for column in range(width):
        landing_row = height - 1
        for row in range(height - 1, -1, -1):
            power = board[row][column]
            if power != 0:
                board[row][column] = 0
                board[landing_row][column] = power
                landing_row -= 1


def fewest_left(board, shots, bricks):
    if shots == 0:
        return bricks
    best = bricks
    for column in range(len(board[0])):
        top_row = find_top_row(board, column)
        if top_row == -1:
            continue
        next_board = [cells[:] for cells in board]
        removed = blast(next_board, top_row, column)
        drop_bricks(next_board)
        best = min(best, fewest_left(next_board, shots - 1, bricks - removed))
        if best == 0:
            break
    return best


def main():
    case_count = int(sys.stdin.readline())
    lines = []
    for case_number in range(1, case_count + 1):
        shots, width, height = map(int, sys.stdin.readline().split())
        board = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
        bricks = sum(width - cells.count(0) for cells in board)
        lines.append(f"#{case_number} {fewest_left(board, shots, bricks)}")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
