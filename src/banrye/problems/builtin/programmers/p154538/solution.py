from collections import deque

from banrye.inputs.formats.dice import Dice


def solve(x: int, y: int, n: int) -> int:
    # Search back from y: few numbers divide evenly, so there are fewer branches.
    steps = {y: 0}
    queue = deque([y])
    while queue and x not in steps:
        number = queue.popleft()
        divided = [number // factor for factor in (2, 3) if number % factor == 0]
        for earlier in (number - n, *divided):
            if earlier >= x and earlier not in steps:
                steps[earlier] = steps[number] + 1
                queue.append(earlier)
    return steps.get(x, -1)


def brute(x: int, y: int, n: int) -> int:
    """Fills a table upwards from x."""
    fewest = {x: 0}
    for number in range(x, y):
        if number in fewest:
            for later in (number + n, number * 2, number * 3):
                fewest[later] = min(fewest.get(later, y), fewest[number] + 1)
    return fewest.get(y, -1)


def brute_fits(x: int, y: int) -> bool:
    return y - x <= 20_000


def shape_reachable(dice: Dice) -> dict[str, int]:
    most = min(dice.size("y") ** 2, 1_000_000)
    x, n = dice.picks(range(1, int(most**0.4) + 1), 2)
    y = x
    while (later := dice.pick([y + n, y + n, y * 2, y * 3])) <= most:
        y = later
    return {"x": x, "y": max(y, n + 1), "n": n}


def shape_long_search(dice: Dice) -> dict[str, int]:
    """Many ways lead to the same numbers, and an even x never reaches an odd y."""
    return {"x": dice.between(1, 2), "y": max(dice.size("y") - 1, 3), "n": 2}


def shape_only_adding(dice: Dice) -> dict[str, int]:
    y = dice.size("y")
    return {"x": y // 2 + 1, "y": y, "n": 1}
