# Breadth-first search over (row, column, walls broken).
import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def shortest_route(grid, height, width):
    # distance[broken][row][column] is 0 until that state is reached.
    distance = [[[0] * width for _ in range(height)] for _ in range(2)]
    distance[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        row, column, broken = queue.popleft()
        length = distance[broken][row][column]
        if row == height - 1 and column == width - 1:
            return length
        for row_step, column_step in DIRECTIONS:
            next_row = row + row_step
            next_column = column + column_step
            if not (0 <= next_row < height and 0 <= next_column < width):
                continue
            next_broken = broken
            if grid[next_row][next_column] == "1":
                next_broken += 1
            if next_broken <= 1 and distance[next_broken][next_row][next_column] == 0:
                distance[next_broken][next_row][next_column] = length + 1
                queue.append((next_row, next_column, next_broken))
    return -1


def main():
    height, width = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(height)]
    print(shortest_route(grid, height, width))


if __name__ == "__main__":
    main()
