"""The labels and the replay of a route that may break several walls."""

from itertools import pairwise

from banrye.base.text import Text
from banrye.problems.model import Witness
from banrye.problems.witness import Label

LABELS = {
    "route": Label(Text("경로(행, 열)", "route (row, column)")),
    "broken_walls": Label(Text("부순 벽", "broken walls")),
}


def replay(text: str, output: str, witness: Witness, has_nights: bool) -> bool:
    (height, width, breaks), rows = map(int, text.split()[:3]), text.split()[3:]
    route, broken = witness["route"], []
    if route is None:
        return output == "-1\n" and witness["broken_walls"] is None
    for action, ((a, b), (y, x)) in enumerate(pairwise(route), 1):
        if (a, b) == (y, x):
            assert has_nights
            continue
        assert abs(a - y) + abs(b - x) == 1 and y and x
        if rows[y - 1][x - 1] == "1":
            assert action % 2 or not has_nights
            broken.append([y, x])
    return (
        [route[0], route[-1]] == [[1, 1], [height, width]]
        and broken == witness["broken_walls"]
        and len(broken) <= breaks
        and len(route) == int(output)
    )
