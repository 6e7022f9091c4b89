# The count comes from making every move, even when N is far above 20.
def hanoi(discs, start, spare, goal):
    if discs == 0:
        return 0
    before = hanoi(discs - 1, start, goal, spare)
    if n <= 20:
        moves.append(f"{start} {goal}")
    return before + 1 + hanoi(discs - 1, spare, start, goal)


n = int(input())
moves = []
print(hanoi(n, 1, 2, 3))
if moves:
    print("\n".join(moves))
