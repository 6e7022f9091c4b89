from itertools import combinations

Bridges = list[tuple[int, int, int]]


def solve(n: int, costs: Bridges) -> int:
    group, total = list(range(n)), 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if group[a] != group[b]:
            total += cost
            group = [group[a] if each == group[b] else each for each in group]
    return total


def brute(n: int, costs: Bridges) -> int:
    def joins_all(bridges: tuple[tuple[int, int, int], ...]) -> bool:
        reached = {0}
        for _ in range(n):
            reached |= {end for a, b, _ in bridges if reached & {a, b} for end in (a, b)}
        return len(reached) == n

    return min(
        sum(cost for *_, cost in each) for each in filter(joins_all, combinations(costs, n - 1))
    )


def brute_fits(costs: Bridges) -> bool:
    return len(costs) <= 12
