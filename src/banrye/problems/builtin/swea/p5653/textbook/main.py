# Simulate hour by hour on a padded grid, with the living cells in a list for each life.
import sys

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))
MAX_LIFE = 10


def count_alive(lives, hours):
    margin = hours // 2 + 1
    taken = [[False] * (len(lives[0]) + 2 * margin) for _ in range(len(lives) + 2 * margin)]
    living = [[] for _ in range(MAX_LIFE + 1)]
    for row, values in enumerate(lives):
        for column, life in enumerate(values):
            if life != 0:
                taken[row + margin][column + margin] = True
                living[life].append((row + margin, column + margin, 0))
    for hour in range(1, hours + 1):
        for life in range(MAX_LIFE, 0, -1):
            survivors = []
            for row, column, born in living[life]:
                if hour == born + life + 1:
                    for row_step, column_step in DIRECTIONS:
                        next_row = row + row_step
                        next_column = column + column_step
                        if not taken[next_row][next_column]:
                            taken[next_row][next_column] = True
                            survivors.append((next_row, next_column, hour))
                if hour < born + 2 * life:
                    survivors.append((row, column, born))
            living[life] = survivors
    return sum(len(cells) for cells in living)


def main():
    case_count = int(sys.stdin.readline())
    for case_number in range(1, case_count + 1):
        height, _, hours = map(int, sys.stdin.readline().split())
        lives = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
        print(f"#{case_number} {count_alive(lives, hours)}")


if __name__ == "__main__":
    main()
