# Segment tree of how many people are left in each range.
import sys


def build(tree, node, low, high):
    tree[node] = high - low + 1
    if low < high:
        middle = (low + high) // 2
        build(tree, 2 * node, low, middle)
        build(tree, 2 * node + 1, middle + 1, high)


def take(tree, node, low, high, nth):
    tree[node] -= 1
    if low == high:
        return low
    middle = (low + high) // 2
    if nth <= tree[2 * node]:
        return take(tree, 2 * node, low, middle, nth)
    return take(tree, 2 * node + 1, middle + 1, high, nth - tree[2 * node])


def main():
    people, step = map(int, sys.stdin.readline().split())
    tree = [0] * (4 * people)
    build(tree, 1, 1, people)
    order = []
    position = 0
    for remaining in range(people, 0, -1):
        position = (position + step - 1) % remaining
        order.append(take(tree, 1, 1, people, position + 1))
    print("<" + ", ".join(map(str, order)) + ">")


if __name__ == "__main__":
    main()
