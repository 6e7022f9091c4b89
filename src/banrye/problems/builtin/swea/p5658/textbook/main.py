# Read the four sides and turn the lid, N/4 times; then sort the set of numbers.
import sys


def main():
    case_count = int(sys.stdin.readline())
    for case_number in range(1, case_count + 1):
        length, rank = map(int, sys.stdin.readline().split())
        ring = sys.stdin.readline().strip()
        side = length // 4
        numbers = set()
        for _ in range(side):
            for start in range(0, length, side):
                numbers.add(int(ring[start : start + side], 16))
            ring = ring[-1] + ring[:-1]
        ranked = sorted(numbers, reverse=True)
        print(f"#{case_number} {ranked[rank - 1]}")


if __name__ == "__main__":
    main()
