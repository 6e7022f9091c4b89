from itertools import pairwise

import pytest

from banrye.algo import many_breaks
from banrye.inputs.formats.dice import Dice
from banrye.problems.catalogue import find


@pytest.mark.parametrize("has_nights", [False, True])
@pytest.mark.parametrize("wide_level", [2, 6, 1000])
def test_the_route_is_legal_and_shortest_with_lists_numpy_or_both(
    monkeypatch, wide_level, has_nights
):
    monkeypatch.setattr(many_breaks, "NUMPY_CELLS", 0)
    monkeypatch.setattr(many_breaks, "WIDE_LEVEL", wide_level)
    problem = find("16933" if has_nights else "14442").code
    for name, make in problem.generators().items():
        for seed in range(15):
            maze = make(Dice(f"{name} {seed}", scale=12))
            route = many_breaks.route_with_breaks(maze.walls, maze.breaks, has_nights)
            assert problem.output(maze, route) == problem.answer(maze, "fewest-breaks")
            if route is None:
                continue
            cells, broken = route.cells, 0
            assert (cells[0], cells[-1]) == ((0, 0), (maze.height - 1, maze.width - 1))
            for action, ((y, x), (row, column)) in enumerate(pairwise(cells), 1):
                assert abs(row - y) + abs(column - x) <= 1
                if (row, column) != (y, x) and maze.walls[row][column]:
                    assert action % 2 or not has_nights
                    broken += 1
            assert len(cells) == route.length and broken <= maze.breaks
