def solve(n: int) -> int:
    # Going backwards, halve whenever possible: only an odd position needs a jump.
    cost = 0
    while n > 0:
        cost += n % 2
        n //= 2
    return cost


def brute(n: int) -> int:
    """Finds the cheapest way to every position up to n."""
    cost = [0]
    for at in range(1, n + 1):
        cost.append(cost[-1] + 1 if at % 2 else min(cost[-1] + 1, cost[at // 2]))
    return cost[n]


def brute_fits(n: int) -> bool:
    return n <= 20_000
