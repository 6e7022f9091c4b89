from collections import deque

Roads = list[tuple[int, int]]


def solve(n: int, roads: Roads, sources: list[int], destination: int) -> list[int]:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)
    # Roads go both ways, so one search from the destination serves every source.
    times = {destination: 0}
    queue = deque([destination])
    while queue:
        place = queue.popleft()
        for neighbour in neighbours[place]:
            if neighbour not in times:
                times[neighbour] = times[place] + 1
                queue.append(neighbour)
    return [times.get(source, -1) for source in sources]


def brute(roads: Roads, sources: list[int], destination: int) -> list[int]:
    """Grows the places within reach of each source, a step at a time."""

    def time_from(source: int) -> int:
        reached = {source}
        for time in range(len(roads) + 1):
            if destination in reached:
                return time
            reached |= {end for road in roads if not reached.isdisjoint(road) for end in road}
        return -1

    return [time_from(source) for source in sources]


def brute_fits(roads: Roads, sources: list[int]) -> bool:
    return len(roads) ** 2 * len(sources) <= 200_000
