# Stack of the indices that are still waiting for a greater value.
import sys


def main():
    count = int(sys.stdin.readline())
    values = list(map(int, sys.stdin.readline().split()))
    next_greater = [-1] * count
    waiting = []
    for index in range(count):
        while waiting and values[waiting[-1]] < values[index]:
            next_greater[waiting.pop()] = values[index]
        waiting.append(index)
    print(" ".join(map(str, next_greater)))


if __name__ == "__main__":
    main()
