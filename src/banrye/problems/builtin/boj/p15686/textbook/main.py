# Try every combination of M shops, and add up each home's distance to the nearest.
import sys
from itertools import combinations


def total_distance(homes, shops):
    total = 0
    for row, column in homes:
        total += min(abs(row - y) + abs(column - x) for y, x in shops)
    return total


def main():
    side, kept = map(int, sys.stdin.readline().split())
    homes = []
    shops = []
    for row in range(side):
        for column, kind in enumerate(map(int, sys.stdin.readline().split())):
            if kind == 1:
                homes.append((row, column))
            elif kind == 2:
                shops.append((row, column))
    print(min(total_distance(homes, chosen) for chosen in combinations(shops, kept)))


if __name__ == "__main__":
    main()
