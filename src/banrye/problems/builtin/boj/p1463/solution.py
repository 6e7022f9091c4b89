def solve(n: int) -> int:
    steps = [0] * (n + 1)
    for number in range(2, n + 1):
        best = steps[number - 1]
        if number % 2 == 0:
            best = min(best, steps[number // 2])
        if number % 3 == 0:
            best = min(best, steps[number // 3])
        steps[number] = best + 1
    return steps[n]


def brute(n: int) -> int:
    """Searches outward from N, a step at a time."""
    reached, steps = {n}, 0
    while 1 not in reached:
        divided = {each // by for each in reached for by in (2, 3) if each % by == 0}
        reached, steps = divided | {each - 1 for each in reached}, steps + 1
    return steps
