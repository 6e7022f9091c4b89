# Stack of the towers that no taller one has hidden yet.
import sys


def main():
    count = int(sys.stdin.readline())
    heights = list(map(int, sys.stdin.readline().split()))
    answers = [0] * count
    visible = []
    for index in range(count):
        while visible and heights[visible[-1]] < heights[index]:
            visible.pop()
        if visible:
            answers[index] = visible[-1] + 1
        visible.append(index)
    print(" ".join(map(str, answers)))


if __name__ == "__main__":
    main()
