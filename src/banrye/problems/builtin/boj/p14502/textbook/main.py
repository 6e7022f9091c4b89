# Try every three empty cells, and spread the virus by breadth-first search.
import sys
from collections import deque
from itertools import combinations

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def safe_area(lab, viruses, walls):
    height = len(lab)
    width = len(lab[0])
    grid = [line[:] for line in lab]
    for row, column in walls:
        grid[row][column] = 1
    queue = deque(viruses)
    while queue:
        row, column = queue.popleft()
        for row_step, column_step in DIRECTIONS:
            next_row = row + row_step
            next_column = column + column_step
            if not (0 <= next_row < height and 0 <= next_column < width):
                continue
            if grid[next_row][next_column] == 0:
                grid[next_row][next_column] = 2
                queue.append((next_row, next_column))
    return sum(line.count(0) for line in grid)


def main():
    height, width = map(int, sys.stdin.readline().split())
    lab = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
    cells = [(row, column) for row in range(height) for column in range(width)]
    empty = [(row, column) for row, column in cells if lab[row][column] == 0]
    viruses = [(row, column) for row, column in cells if lab[row][column] == 2]
    print(max(safe_area(lab, viruses, walls) for walls in combinations(empty, 3)))


if __name__ == "__main__":
    main()
