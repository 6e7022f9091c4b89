# The robot's rules, followed one step at a time.
import sys

DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))
DIRTY, WALL, CLEAN = 0, 1, 2


def has_dirty_neighbour(room, row, column):
    return any(room[row + down][column + right] == DIRTY for down, right in DIRECTIONS)


def count_cleaned(room, row, column, heading):
    cleaned = 0
    while True:
        if room[row][column] == DIRTY:
            room[row][column] = CLEAN
            cleaned += 1
        if has_dirty_neighbour(room, row, column):
            heading = (heading + 3) % 4
            row_step, column_step = DIRECTIONS[heading]
            if room[row + row_step][column + column_step] == DIRTY:
                row += row_step
                column += column_step
        else:
            row_step, column_step = DIRECTIONS[heading]
            row -= row_step
            column -= column_step
            if room[row][column] == WALL:
                return cleaned


def main():
    height, _ = map(int, sys.stdin.readline().split())
    row, column, heading = map(int, sys.stdin.readline().split())
    room = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
    print(count_cleaned(room, row, column, heading))


if __name__ == "__main__":
    main()
