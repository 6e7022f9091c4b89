from itertools import pairwise

from banrye.base.text import Text
from banrye.problems.model import Witness
from banrye.problems.witness import Label, place

LABELS = {
    "route": Label(Text("경로(행, 열)", "route (row, column)")),
    "broken_wall": Label(Text("부순 벽", "broken wall"), place),
}


def replay(text: str, output: str, witness: Witness) -> bool:
    rows, route = text.split()[2:], witness["route"]
    if route is None:
        return output == "-1\n"
    walls = [[y, x] for y, x in route if rows[y - 1][x - 1] == "1"]
    return (
        [route[0], route[-1]] == [[1, 1], [len(rows), len(rows[0])]]
        and all(abs(a - c) + abs(b - d) == 1 and c and d for (a, b), (c, d) in pairwise(route))
        and walls == ([witness["broken_wall"]] if witness["broken_wall"] else [])
        and len(route) == int(output)
    )
