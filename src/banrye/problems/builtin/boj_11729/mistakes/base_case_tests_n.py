# The base case tests the input N, not the parameter, so the recursion never ends.
def hanoi(discs, start, spare, goal):
    if n == 1:
        moves.append(f"{start} {goal}")
        return
    hanoi(discs - 1, start, goal, spare)
    moves.append(f"{start} {goal}")
    hanoi(discs - 1, spare, start, goal)


n = int(input())
moves = []
hanoi(n, 1, 2, 3)
print(2**n - 1)
print("\n".join(moves))
