from itertools import combinations


def solve(nums: list[int]) -> int:
    return min(len(set(nums)), len(nums) // 2)


def brute(nums: list[int]) -> int:
    """Tries every half."""
    return max(len(set(half)) for half in combinations(nums, len(nums) // 2))


def brute_fits(n: int) -> bool:
    return n <= 14
