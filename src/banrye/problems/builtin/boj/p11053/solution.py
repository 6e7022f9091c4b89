from bisect import bisect_left

from banrye.inputs.formats.dice import Dice


def solve(a: list[int]) -> int:
    longest_ending_at: list[int] = []
    for end, number in enumerate(a):
        before = [longest_ending_at[at] for at in range(end) if a[at] < number]
        longest_ending_at.append(max(before, default=0) + 1)
    return max(longest_ending_at)


def brute(a: list[int]) -> int:
    """Keeps the least possible last value for each length."""
    ends: list[int] = []
    for number in a:
        at = bisect_left(ends, number)
        ends[at : at + 1] = [number]
    return len(ends)


def shape_all_rising(dice: Dice) -> dict[str, list[int]]:
    return {"A": list(range(1, dice.size("N") + 1))}
