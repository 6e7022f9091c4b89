from banrye.base.text import Text
from banrye.problems.families.replaying import distances, holding, numbers, placed
from banrye.problems.model import Witness
from banrye.problems.witness import Label

LABELS = {"kept_shops": Label(Text("남길 치킨집(행, 열)", "shops to keep (row, column)"))}


def replay(text: str, output: str, witness: Witness) -> bool:
    (_, most), *rows = numbers(text)
    cells, shops = placed(rows), set(map(tuple, witness["kept_shops"]))
    steps = distances(shops, cells)
    total = sum(steps[home] for home in holding(cells, 1))
    return shops <= holding(cells, 2) and len(shops) <= most and total == int(output)
