from heapq import heapify, heappop, heapreplace

from banrye.inputs.formats.dice import Dice


def solve(scoville: list[int], k: int) -> int:
    dishes = list(scoville)
    heapify(dishes)
    while dishes[0] < k:
        if len(dishes) == 1:
            return -1
        mildest = heappop(dishes)
        heapreplace(dishes, mildest + 2 * dishes[0])
    return len(scoville) - len(dishes)


def brute(scoville: list[int], k: int) -> int:
    """Sorts afresh before every mix."""
    for mixes in range(len(scoville)):
        if min(scoville) >= k:
            return mixes
        scoville = sorted(scoville)
        scoville = [sum(scoville[:2] + scoville[1:2]), *scoville[2:]]
    return -1


def brute_fits(scoville: list[int]) -> bool:
    return len(scoville) <= 1000


def shape_random(dice: Dice) -> dict[str, object]:
    count, k = dice.size("len(scoville)"), dice.size("K")
    hottest = dice.pick([2, 10, 30, 1_000_000]) if count < 1000 else 1_000_000
    if count >= 1000:
        k = min(k, hottest // 2)
    elif dice.chance(0.7) and k < 1000:
        k = dice.between(0, hottest * dice.pick([1, 3, count]))
    return {"scoville": dice.picks(range(hottest + 1), count), "K": k}
