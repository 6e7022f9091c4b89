from banrye.problems.families.replaying import Place, around, holding, numbers, placed
from banrye.problems.model import Witness

IS_BRUTE_FORCE = True


def replay(text: str, output: str, witness: Witness) -> bool:
    (_, _, seconds), *rows = numbers(text)
    cells = placed(rows)
    upper, lower = sorted(holding(cells, -1))
    dust = {place: amount for place, amount in cells.items() if amount >= 0}

    def loop(purifier: Place, vertical: int) -> list[Place]:
        """From the purifier, turning at each edge, and back to it."""
        (y, x), path = purifier, list[Place]()
        for down, right in (0, 1), (vertical, 0), (0, -1), (-vertical, 0):
            while (y + down, x + right) in dust:
                y, x = y + down, x + right
                path.append((y, x))
        return path

    for _ in range(seconds):
        for place, amount in list(dust.items()):
            for other in dust.keys() & around(*place):
                dust[other] += amount // 5
                dust[place] -= amount // 5
        for path in loop(upper, -1), loop(lower, 1):
            dust.update(zip(path, [0, *(dust[place] for place in path[:-1])], strict=True))
    left = placed(witness["dust"])
    return left == dust | {upper: 0, lower: 0} and sum(dust.values()) == int(output)
