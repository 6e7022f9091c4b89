# Deque rotation: pop the front balloon, then turn the ring until the next one is in front.
import sys
from collections import deque


def main():
    count = int(sys.stdin.readline())
    steps = list(map(int, sys.stdin.readline().split()))
    ring = deque(range(count))
    order = []
    while ring:
        balloon = ring.popleft()
        order.append(balloon + 1)
        step = steps[balloon]
        if step > 0:
            ring.rotate(-(step - 1))
        else:
            ring.rotate(-step)
    print(" ".join(map(str, order)))


if __name__ == "__main__":
    main()
