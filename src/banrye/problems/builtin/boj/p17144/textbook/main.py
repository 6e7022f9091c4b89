# Each second, spread into a copy and then shift the two loops.
import sys

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def spread(grid, height, width):
    after = [line[:] for line in grid]
    for row in range(height):
        for column in range(width):
            if grid[row][column] < 5:
                continue
            share = grid[row][column] // 5
            for row_step, column_step in DIRECTIONS:
                next_row = row + row_step
                next_column = column + column_step
                if not (0 <= next_row < height and 0 <= next_column < width):
                    continue
                if grid[next_row][next_column] != -1:
                    after[next_row][next_column] += share
                    after[row][column] -= share
    return after


def blow(grid, width, start, wall, step):
    for row in range(start + step, wall, step):
        grid[row][0] = grid[row + step][0]
    for column in range(width - 1):
        grid[wall][column] = grid[wall][column + 1]
    for row in range(wall, start, -step):
        grid[row][width - 1] = grid[row - step][width - 1]
    for column in range(width - 1, 1, -1):
        grid[start][column] = grid[start][column - 1]
    grid[start][1] = 0


def main():
    height, width, seconds = map(int, sys.stdin.readline().split())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
    upper = [line[0] for line in grid].index(-1)
    for _ in range(seconds):
        grid = spread(grid, height, width)
        blow(grid, width, upper, 0, -1)
        blow(grid, width, upper + 1, height - 1, 1)
    print(sum(map(sum, grid)) + 2)


if __name__ == "__main__":
    main()
