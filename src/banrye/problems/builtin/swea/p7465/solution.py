from banrye.inputs.formats.dice import Dice

Pairs = list[tuple[int, int]]


def solve(n: int, pairs: Pairs) -> int:
    group = {person: {person} for person in range(1, n + 1)}
    groups = n
    for a, b in pairs:
        if b not in group[a]:
            merged = group[a] | group[b]
            for person in merged:
                group[person] = merged
            groups -= 1
    return groups


def brute(n: int, pairs: Pairs) -> int:
    """Spreads the lowest number through each group."""
    lowest = list(range(n + 1))
    while unequal := [(a, b) for a, b in pairs if lowest[a] != lowest[b]]:
        for a, b in unequal:
            lowest[a] = lowest[b] = min(lowest[a], lowest[b])
    return len(set(lowest[1:]))


def shape_sparse(dice: Dice) -> dict[str, int | Pairs]:
    n = dice.size("N")
    people = range(1, n + 1)
    count = min(dice.between(n // 3, n), n * (n - 1) // 2)
    return {"N": n, "pairs": [(dice.pick(people), dice.pick(people)) for _ in range(count)]}
