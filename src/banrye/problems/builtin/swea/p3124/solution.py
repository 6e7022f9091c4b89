from banrye.inputs.formats.dice import Dice

Edges = list[tuple[int, int, int]]


def solve(v: int, edges: Edges) -> int:
    parent = list(range(v + 1))

    def root(vertex: int) -> int:
        while parent[vertex] != vertex:
            parent[vertex] = parent[parent[vertex]]  # shortens the way for next time
            vertex = parent[vertex]
        return vertex

    total = 0
    for a, b, weight in sorted(edges, key=lambda edge: edge[2]):
        a, b = root(a), root(b)
        if a != b:
            parent[a] = b
            total += weight
    return total


def brute(v: int, edges: Edges) -> int:
    """Grows one tree by the lightest edge that leaves it."""
    tree, total = {1}, 0
    while len(tree) < v:
        weight, a, b = min((c, a, b) for a, b, c in edges if (a in tree) != (b in tree))
        tree |= {a, b}
        total += weight
    return total


def brute_fits(v: int, e: int) -> bool:
    return v * e <= 100_000


def shape_random(dice: Dice) -> dict[str, int | Edges]:
    """A random tree, and more edges. The weights of a large one overflow an int."""
    v, e = dice.size("V"), dice.size("E")
    if dice.mixed:  # several cases of full size would take too long to make
        v, e = min(v, 20_000), min(e, 40_000)
    order, more = dice.shuffled(range(1, v + 1)), max(min(e, v * v) - v + 1, 0)
    places = [(dice.between(0, at - 1), at) for at in range(1, v)]
    places += [(at, (at + dice.between(1, v - 1)) % v) for at in dice.picks(range(v), more)]
    wide = [range(-(10**6), 10**6 + 1), range(1, 10**6 + 1)]
    palette = dice.pick(wide if v > 1000 else [*wide, range(-3, 4), range(1, 9), (-(10**6), 10**6)])
    weights = dice.picks(palette, len(places))
    edges = [(order[a], order[b], c) for (a, b), c in zip(places, weights, strict=True)]
    return {"V": v, "edges": dice.shuffled(edges)}
