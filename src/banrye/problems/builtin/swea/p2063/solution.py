def solve(scores: list[int]) -> int:
    return sorted(scores)[len(scores) // 2]


def brute(n: int, scores: list[int]) -> int:
    """The least score that more than half do not exceed."""
    return min(each for each in scores if 2 * sum(other <= each for other in scores) > n)
