def solve(m: int, score: list[int]) -> int:
    best_first = sorted(score, reverse=True)
    worst_of_each_box = best_first[m - 1 :: m]
    return sum(worst_of_each_box) * m


def brute(k: int, m: int, score: list[int]) -> int:
    """No sorting: for each score, counts the boxes that can be at least that good."""
    return sum(sum(apple >= least for apple in score) // m * m for least in range(1, k + 1))


def brute_fits(score: list[int]) -> bool:
    return len(score) <= 100_000
