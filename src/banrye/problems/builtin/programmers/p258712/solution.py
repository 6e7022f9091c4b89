from collections import Counter
from itertools import combinations


def solve(friends: list[str], gifts: list[str]) -> int:
    given, balance = Counter[tuple[str, str]](), Counter[str]()
    for giver, taker in map(str.split, gifts):
        given[giver, taker] += 1
        balance[giver] += 1
        balance[taker] -= 1
    # Tuples compare by their second values only when the first are equal.
    return max(
        sum(
            (given[me, other], balance[me]) > (given[other, me], balance[other])
            for other in friends
        )
        for me in friends
    )


def brute(friends: list[str], gifts: list[str]) -> int:
    """Settles each pair by searching the records afresh."""
    winners = []
    for a, b in combinations(friends, 2):
        lead = gifts.count(f"{a} {b}") - gifts.count(f"{b} {a}") or sum(
            (giver == a) - (taker == a) - (giver == b) + (taker == b)
            for giver, taker in map(str.split, gifts)
        )
        winners += [a] * (lead > 0) + [b] * (lead < 0)
    return max(map(winners.count, friends))


def brute_fits(friends: list[str], gifts: list[str]) -> bool:
    return len(friends) ** 2 * len(gifts) <= 300_000


def go_to_others(gifts: list[str]) -> bool:
    return all(giver != taker for giver, taker in map(str.split, gifts))


def repair_go_to_others(friends: list[str], gifts: list[str]) -> dict[str, list[str]]:
    pairs = map(str.split, gifts)
    return {"gifts": [f"{a} {b if a != b else friends[friends.index(a) - 1]}" for a, b in pairs]}
