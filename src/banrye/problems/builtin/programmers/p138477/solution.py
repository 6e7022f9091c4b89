from heapq import heappop, heappush


def solve(k: int, score: list[int]) -> list[int]:
    hall: list[int] = []
    lowest = []
    for today in score:
        heappush(hall, today)
        if len(hall) > k:
            heappop(hall)
        lowest.append(hall[0])
    return lowest


def brute(k: int, score: list[int]) -> list[int]:
    """Ranks all the scores so far, every day."""
    return [min(sorted(score[: day + 1])[-k:]) for day in range(len(score))]
