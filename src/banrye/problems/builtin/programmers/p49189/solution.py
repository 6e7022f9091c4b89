Edges = list[tuple[int, int]]


def solve(n: int, edge: Edges) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    layer, seen = {1}, {1}
    while farther := {b for a in layer for b in neighbours[a] if b not in seen}:
        layer = farther
        seen |= farther
    return len(layer)


def brute(n: int, edge: Edges) -> int:
    """Shortens distances along every edge, n times over."""
    distance = {1: 0}
    for a, b in (edge + [(b, a) for a, b in edge]) * n:
        if a in distance:
            distance[b] = min(distance.get(b, n), distance[a] + 1)
    return list(distance.values()).count(max(distance.values()))


def brute_fits(n: int, edge: Edges) -> bool:
    return n * len(edge) <= 20_000
