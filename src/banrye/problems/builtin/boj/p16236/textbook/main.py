# One breadth-first search for each meal.
import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def nearest_prey(grid, side, shark_row, shark_column, size):
    distance = [[-1] * side for _ in range(side)]
    distance[shark_row][shark_column] = 0
    queue = deque([(shark_row, shark_column)])
    prey = []
    while queue:
        row, column = queue.popleft()
        if 0 < grid[row][column] < size:
            prey.append((distance[row][column], row, column))
        for row_step, column_step in DIRECTIONS:
            next_row = row + row_step
            next_column = column + column_step
            if not (0 <= next_row < side and 0 <= next_column < side):
                continue
            if distance[next_row][next_column] == -1 and grid[next_row][next_column] <= size:
                distance[next_row][next_column] = distance[row][column] + 1
                queue.append((next_row, next_column))
    return min(prey, default=None)


def main():
    side = int(sys.stdin.readline())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(side)]
    row = next(row for row in range(side) if 9 in grid[row])
    column = grid[row].index(9)
    size = 2
    eaten = 0
    seconds = 0
    while True:
        grid[row][column] = 0
        prey = nearest_prey(grid, side, row, column, size)
        if prey is None:
            break
        distance, row, column = prey
        seconds += distance
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0
    print(seconds)


if __name__ == "__main__":
    main()
