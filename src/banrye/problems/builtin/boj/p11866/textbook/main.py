# A list of those left, and a remainder for the position of the next to leave.
import sys


def main():
    people, step = map(int, sys.stdin.readline().split())
    ring = list(range(1, people + 1))
    order = []
    position = 0
    while ring:
        position = (position + step - 1) % len(ring)
        order.append(ring.pop(position))
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
