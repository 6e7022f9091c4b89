# A marked board, with the body's cells in a queue.
import sys
from collections import deque

DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))
EMPTY, APPLE, BODY = 0, 1, 2


def play(board, size, turns):
    body = deque([(1, 1)])
    board[1][1] = BODY
    heading = 0
    second = 0
    while True:
        second += 1
        row = body[-1][0] + DIRECTIONS[heading][0]
        column = body[-1][1] + DIRECTIONS[heading][1]
        if not (1 <= row <= size and 1 <= column <= size) or board[row][column] == BODY:
            return second
        if board[row][column] != APPLE:
            tail_row, tail_column = body.popleft()
            board[tail_row][tail_column] = EMPTY
        board[row][column] = BODY
        body.append((row, column))
        if turns.get(second) == "D":
            heading = (heading + 1) % 4
        elif turns.get(second) == "L":
            heading = (heading + 3) % 4


def main():
    size = int(sys.stdin.readline())
    board = [[EMPTY] * (size + 1) for _ in range(size + 1)]
    for _ in range(int(sys.stdin.readline())):
        row, column = map(int, sys.stdin.readline().split())
        board[row][column] = APPLE
    turns = {}
    for _ in range(int(sys.stdin.readline())):
        second, side = sys.stdin.readline().split()
        turns[int(second)] = side
    print(play(board, size, turns))


if __name__ == "__main__":
    main()
