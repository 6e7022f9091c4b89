# Number the open regions, then add up the different ones around each wall.
import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def fill(grid, region, start, number):
    height = len(grid)
    width = len(grid[0])
    region[start[0]][start[1]] = number
    queue = deque([start])
    size = 0
    while queue:
        row, column = queue.popleft()
        size += 1
        for row_step, column_step in DIRECTIONS:
            next_row = row + row_step
            next_column = column + column_step
            if not (0 <= next_row < height and 0 <= next_column < width):
                continue
            if grid[next_row][next_column] == "0" and region[next_row][next_column] == 0:
                region[next_row][next_column] = number
                queue.append((next_row, next_column))
    return size


def count_at_wall(region, sizes, row, column):
    touching = set()
    for row_step, column_step in DIRECTIONS:
        next_row = row + row_step
        next_column = column + column_step
        if 0 <= next_row < len(region) and 0 <= next_column < len(region[0]):
            touching.add(region[next_row][next_column])
    return 1 + sum(sizes[number] for number in touching)


def main():
    height, width = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(height)]
    # Walls stay in region 0, whose size is 0.
    region = [[0] * width for _ in range(height)]
    sizes = [0]
    for row in range(height):
        for column in range(width):
            if grid[row][column] == "0" and region[row][column] == 0:
                sizes.append(fill(grid, region, (row, column), len(sizes)))
    for row in range(height):
        line = ["0"] * width
        for column in range(width):
            if grid[row][column] == "1":
                line[column] = str(count_at_wall(region, sizes, row, column) % 10)
        print("".join(line))


if __name__ == "__main__":
    main()
