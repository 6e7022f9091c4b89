# Count every value, then keep a stack of the indices that wait for a more frequent one.
import sys


def main():
    count = int(sys.stdin.readline())
    values = list(map(int, sys.stdin.readline().split()))
    frequency = [0] * 1000001
    for value in values:
        frequency[value] += 1
    answers = [-1] * count
    waiting = []
    for index in range(count):
        while waiting and frequency[values[waiting[-1]]] < frequency[values[index]]:
            answers[waiting.pop()] = values[index]
        waiting.append(index)
    print(" ".join(map(str, answers)))


if __name__ == "__main__":
    main()
