from banrye.problems.families.replaying import distances, holding, placed
from banrye.problems.model import Witness

IS_BRUTE_FORCE = True


def replay(text: str, output: str, witness: Witness) -> bool:
    rows = [list(map(int, row)) for row in text.split()[2:]]
    cells = placed(rows)
    floor = holding(cells, 0)
    counts = {place: len(distances([place], floor)) * wall for place, wall in cells.items()}
    digits = {place: count % 10 for place, count in counts.items()}
    printed = placed([list(map(int, row)) for row in output.split()])
    return placed(witness["counts_before_modulo"]) == counts and printed == digits
