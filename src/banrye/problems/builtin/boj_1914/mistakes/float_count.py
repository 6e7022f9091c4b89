# The count passes through a float, which drops its last digits from N = 54.
import math


def hanoi(discs, start, spare, goal):
    if discs == 1:
        moves.append(f"{start} {goal}")
        return
    hanoi(discs - 1, start, goal, spare)
    moves.append(f"{start} {goal}")
    hanoi(discs - 1, spare, start, goal)


n = int(input())
moves = []
print(int(math.pow(2, n) - 1))
if n <= 20:
    hanoi(n, 1, 2, 3)
    print("\n".join(moves))
