from banrye.base.text import Text
from banrye.problems.families.replaying import distances, holding, numbers, placed
from banrye.problems.model import Witness
from banrye.problems.witness import Label

LABELS = {"new_walls": Label(Text("새로 세울 벽(행, 열)", "walls to build (row, column)"))}


def replay(text: str, output: str, witness: Witness) -> bool:
    cells, walls = placed(numbers(text)[1:]), set(map(tuple, witness["new_walls"]))
    empty = holding(cells, 0)
    safe = empty - walls - set(distances(holding(cells, 2), empty - walls))
    return len(walls) == 3 and walls <= empty and len(safe) == int(output)
