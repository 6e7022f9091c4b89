from collections import Counter
from fractions import Fraction


def solve(n: int, stages: list[int]) -> list[int]:
    stuck, reached = Counter(stages), len(stages)
    rates = {}
    for stage in range(1, n + 1):
        rates[stage] = Fraction(stuck[stage], reached) if reached else Fraction()
        reached -= stuck[stage]
    # Sorting is stable, so equal rates stay in order of stage.
    return sorted(rates, key=lambda stage: -rates[stage])


def brute(n: int, stages: list[int]) -> list[int]:
    """No division or sorting: a stage's place is the number of stages that beat it."""
    counts = {a: (stages.count(a), sum(b >= a for b in stages) or 1) for a in range(1, n + 1)}
    order = [0] * n
    for a, (stuck, reached) in counts.items():
        order[sum((x * reached, a) > (stuck * y, b) for b, (x, y) in counts.items())] = a
    return order


def brute_fits(n: int, stages: list[int]) -> bool:
    return n * (n + len(stages)) <= 300_000
