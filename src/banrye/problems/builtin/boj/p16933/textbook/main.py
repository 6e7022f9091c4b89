# Breadth-first search over (row, column, walls broken), waiting at night for a wall.
import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def shortest_route(grid, height, width, breaks):
    visited = [[[False] * width for _ in range(height)] for _ in range(breaks + 1)]
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, column, broken, length = queue.popleft()
        if row == height - 1 and column == width - 1:
            return length
        is_night = length % 2 == 0
        must_wait = False
        for row_step, column_step in DIRECTIONS:
            next_row = row + row_step
            next_column = column + column_step
            if not (0 <= next_row < height and 0 <= next_column < width):
                continue
            next_broken = broken
            if grid[next_row][next_column] == "1":
                next_broken += 1
            if next_broken > breaks or visited[next_broken][next_row][next_column]:
                continue
            if is_night and grid[next_row][next_column] == "1":
                must_wait = True
                continue
            visited[next_broken][next_row][next_column] = True
            queue.append((next_row, next_column, next_broken, length + 1))
        if must_wait:
            queue.append((row, column, broken, length + 1))
    return -1


def main():
    height, width, breaks = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(height)]
    print(shortest_route(grid, height, width, breaks))


if __name__ == "__main__":
    main()
