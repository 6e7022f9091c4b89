# Deque rotation: send K - 1 people to the back, then remove the one in front.
import sys
from collections import deque


def main():
    people, step = map(int, sys.stdin.readline().split())
    ring = deque(range(1, people + 1))
    order = []
    while ring:
        ring.rotate(-(step - 1))
        order.append(ring.popleft())
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
