from collections import Counter

from banrye.problems.families.replaying import around, numbers, placed
from banrye.problems.model import Witness

IS_BRUTE_FORCE = True


def replay(text: str, output: str, witness: Witness) -> bool:
    lines, totals = iter(numbers(text)[1:]), []
    for census in witness["alive_by_life"]:
        height, _, hours = next(lines)
        seeds = placed([next(lines) for _ in range(height)])
        cells = {place: (life, 0) for place, life in seeds.items() if life}
        for hour in range(1, hours + 1):
            due = [
                (life, place) for place, (life, born) in cells.items() if hour == born + life + 1
            ]
            for life, place in sorted(due, reverse=True):
                for other in around(*place):
                    cells.setdefault(other, (life, hour))
        alive = Counter(str(life) for life, born in cells.values() if hours < born + 2 * life)
        assert census == dict(alive)
        totals.append(alive.total())
    return output.split()[1::2] == list(map(str, totals))
