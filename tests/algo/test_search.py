from itertools import islice, pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from banrye.algo import breadth_first, flood, shortest_path, shortest_route, walls
from banrye.inputs.formats.dice import Dice
from banrye.inputs.formats.mazes import MAZES


def length_by_relaxation(grid, breaks):
    cells = list(product(range(len(grid)), range(len(grid[0]))))
    best, changed = {(0, 0, 0): 1}, True
    while changed:
        changed = False
        for (y, x, broken), length in list(best.items()):
            for cell in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                used = broken + grid[cell[0]][cell[1]] if cell in cells else breaks + 1
                if used <= breaks and length + 1 < best.get((*cell, used), 10**9):
                    best[*cell, used], changed = length + 1, True
    return min((n for state, n in best.items() if state[:2] == cells[-1]), default=None)


def assert_walkable(grid, route, breaks):
    assert (route.cells[0], route.cells[-1]) == ((0, 0), (len(grid) - 1, len(grid[0]) - 1))
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(route.cells))
    assert min(map(min, route.cells)) == 0
    assert len(route.cells) == route.length
    assert sum(grid[y][x] for y, x in route.cells) == len(route.broken) <= breaks


def test_breadth_first_is_lazy_and_takes_many_starts():
    found = islice(breadth_first([0, 10], lambda n: [n + 1]), 4)
    assert list(found) == [(0, 0), (10, 0), (1, 1), (11, 1)]


def test_shortest_path_at_the_goal_and_without_one():
    assert shortest_path("a", lambda state: [], "a".__eq__) == ["a"]
    assert shortest_path(0, lambda n: [(n + 2) % 6], lambda n: n == 3) is None


@given(st.integers(1, 6), st.integers(1, 6), st.integers(0, 3), st.data())
def test_route_matches_relaxation(height, width, breaks, data):
    row = st.lists(st.integers(0, 1), min_size=width, max_size=width)
    grid = data.draw(st.lists(row, min_size=height, max_size=height))
    grid[0][0] = grid[-1][-1] = 0
    route = shortest_route(grid, breaks)
    assert (route and route.length) == length_by_relaxation(grid, breaks)
    if route:
        assert_walkable(grid, route, breaks)


@pytest.mark.parametrize("shape", MAZES)
def test_numpy_levels_and_corridor_slices_match_the_state_search(shape, monkeypatch):
    for module in (flood, walls):
        monkeypatch.setattr(module, "NUMPY_CELLS", 0)
    monkeypatch.setattr(flood, "WIDE_LEVEL", 4)
    monkeypatch.setattr(flood, "LEVELS_PER_LOOK", 1)
    monkeypatch.setattr(flood, "LOOK_AHEAD", 7)
    for seed in range(60):
        dice = Dice(str(seed), 0)
        grid = MAZES[shape](dice, dice.between(1, 30), dice.between(1, 30))
        grid[0][0] = grid[-1][-1] = 0
        route, expected = shortest_route(grid), walls._route_by_states(list(map(bytes, grid)), 1)
        assert (route and route.length) == (expected and expected.length)
        if route:
            assert_walkable(grid, route, 1)


def test_route_takes_arrays_and_sizes_beyond_the_sites():
    assert shortest_route(np.array([[0, 1, 0], [1, 1, 0]])).length == 4
    assert shortest_route([[0] * 100_000]).length == 100_000


@pytest.mark.parametrize(
    "arguments",
    [([],), ([[]],), ([[0], [0, 0]],), ([[1]],), ([[0, 2, 0]],), (["00"],), ([[0]], -1), ([0],)],
)
def test_route_refuses(arguments):
    with pytest.raises(ValueError):
        shortest_route(*arguments)
