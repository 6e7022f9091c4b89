from banrye.base.text import Text
from banrye.problems.families.replaying import numbers
from banrye.problems.model import Witness
from banrye.problems.witness import Label

LABELS = {"rungs": Label(Text("추가할 가로선(a, b)", "rungs to add (a, b)"))}


def replay(text: str, output: str, witness: Witness) -> bool:
    (lines, _, rows), *given = numbers(text)
    if witness["rungs"] is None:
        return output == "-1\n"
    rungs = given + witness["rungs"]
    for start in range(1, lines + 1):
        line = start
        for row in range(1, rows + 1):
            right, left = rungs.count([row, line]), rungs.count([row, line - 1])
            assert right + left <= 1
            line += right - left
        assert line == start
    return all(a <= rows and b < lines for a, b in rungs) and len(witness["rungs"]) == int(output)
