from banrye.inputs.formats.dice import Dice

Operations = list[tuple[int, int, int]]


def solve(operations: Operations) -> str:
    parent: dict[int, int] = {}  # a root has none

    def root(item: int) -> int:
        passed = []
        while item in parent:
            passed.append(item)
            item = parent[item]
        for each in passed:
            parent[each] = item  # shortens the way for next time
        return item

    answers = []
    for kind, a, b in operations:
        a, b = root(a), root(b)
        if kind == 1:
            answers.append("1" if a == b else "0")
        elif a != b:
            parent[a] = b
    return "".join(answers)


def brute(operations: Operations) -> str:
    """Keeps the sets themselves."""
    sets, answers = dict[int, set[int]](), ""
    for kind, a, b in operations:
        if kind == 0:
            merged = sets.get(a, {a}) | sets.get(b, {b})
            sets |= dict.fromkeys(merged, merged)
        else:
            answers += str(int(b in sets.get(a, {a})))
    return answers


def brute_fits(m: int) -> bool:
    return m <= 1000


def shape_random(dice: Dice) -> dict[str, int | Operations]:
    """Among so few items that sets grow large. No deep chain: the site's stack is small."""
    n, m = dice.size("n"), dice.size("m")
    if dice.mixed:  # several cases of full size would take too long to make
        m = min(m, 60_000)
    items = (
        [1, n, *dice.picks(range(1, n + 1), m // 3)] if n > m else range(1, min(n, m // 3 + 3) + 1)
    )
    kinds = [*dice.picks((0, 1), m - 1), 1]
    return {"n": n, "operations": [(kind, dice.pick(items), dice.pick(items)) for kind in kinds]}
