# Breadth-first search from every ripe tomato at once.
import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def days_to_ripen(box, height, width):
    # A ripe cell holds its day plus one.
    queue = deque()
    for row in range(height):
        for column in range(width):
            if box[row][column] == 1:
                queue.append((row, column))
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in DIRECTIONS:
            next_row = row + row_step
            next_column = column + column_step
            if not (0 <= next_row < height and 0 <= next_column < width):
                continue
            if box[next_row][next_column] == 0:
                box[next_row][next_column] = box[row][column] + 1
                queue.append((next_row, next_column))
    if any(0 in line for line in box):
        return -1
    return max(max(line) for line in box) - 1


def main():
    width, height = map(int, sys.stdin.readline().split())
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
    print(days_to_ripen(box, height, width))


if __name__ == "__main__":
    main()
