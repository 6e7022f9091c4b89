# The largest disc is moved before the smaller ones are off it.
def hanoi(discs, start, spare, goal):
    if discs == 1:
        moves.append(f"{start} {goal}")
        return
    moves.append(f"{start} {goal}")
    hanoi(discs - 1, start, goal, spare)
    hanoi(discs - 1, spare, start, goal)


n = int(input())
moves = []
hanoi(n, 1, 2, 3)
print(2**n - 1)
print("\n".join(moves))
