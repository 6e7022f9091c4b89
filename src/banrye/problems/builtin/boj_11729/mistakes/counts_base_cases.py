# Only the moves made in the base case are counted, which gives 2^(N-1).
def hanoi(discs, start, spare, goal):
    global count
    if discs == 1:
        count += 1
        moves.append(f"{start} {goal}")
        return
    hanoi(discs - 1, start, goal, spare)
    moves.append(f"{start} {goal}")
    hanoi(discs - 1, spare, start, goal)


n = int(input())
moves = []
count = 0
hanoi(n, 1, 2, 3)
print(count)
print("\n".join(moves))
