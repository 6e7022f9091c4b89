from functools import reduce
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banrye import algo
from banrye.algo import shots, shots_bulk


def is_home(lines, rows, rungs):
    apart = not any((row, gap + 1) in rungs for row, gap in rungs)
    return apart and algo.trace_ladder(lines, rows, rungs) == list(range(lines))


@pytest.mark.parametrize(("lines", "rows"), [(1, 2), (2, 4), (3, 6), (4, 4), (5, 3), (6, 2)])
def test_repair_is_least_on_every_small_ladder(lines, rows):
    slots = list(product(range(rows), range(lines - 1)))
    subsets = [set(c) for size in range(len(slots) + 1) for c in combinations(slots, size)]
    ladders = [rungs for rungs in subsets if not any((r, g + 1) in rungs for r, g in rungs)]
    homes = [rungs for rungs in ladders if is_home(lines, rows, rungs)]
    for given_rungs in ladders:
        least = min((len(home - given_rungs) for home in homes if given_rungs <= home), default=99)
        for most in (3, 6):
            added = algo.repair_ladder(lines, rows, given_rungs, most)
            assert (added is None) == (least > most)
            if added is not None:
                assert len(added) == least
                assert is_home(lines, rows, given_rungs | set(added))


def test_a_braid_is_home_though_its_gaps_are_odd():
    assert algo.repair_ladder(3, 6, [(row, row % 2) for row in range(6)]) == []


def bricks_on(board):
    return sum(power > 0 for row in board for power in row)


@st.composite
def boards(draw):
    width = draw(st.integers(1, 4))
    row = st.lists(st.sampled_from([0, 1, 1, 1, 1, 2, 2, 3, 300]), min_size=width, max_size=width)
    return draw(st.lists(row, min_size=1, max_size=draw(st.sampled_from([3, 9, 18]))))


@pytest.mark.parametrize("numpy_shots", [1, 10**9], ids=["bulk", "plain"])
@given(board=boards(), count=st.integers(0, 3))
def test_best_shots_matches_every_sequence(numpy_shots, board, count):
    sequences = product(range(len(board[0])), repeat=count)
    least = min(bricks_on(reduce(algo.shoot, columns, board)) for columns in sequences)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shots, "NUMPY_SHOTS", numpy_shots)
        patch.setattr(shots_bulk, "BATCH", 5)
        best = algo.best_shots(board, count)
    assert best.remaining == least == bricks_on(reduce(algo.shoot, best.columns, board))
    assert len(best.columns) <= count


@pytest.mark.parametrize("height", [8, 9, 16, 17, 33, 64, 65, 66])
def test_best_shots_at_the_edges_of_a_machine_word(height):
    board = [[1] * 13 for _ in range(height)]
    board[2][5] = 100
    assert algo.best_shots(board, 3).remaining == 12 * (height - 1)


def test_a_blast_crosses_gaps_and_the_board_is_not_changed():
    board = [[3, 0, 1], [1, 0, 1]]
    assert algo.shoot(board, 0) == [[0, 0, 0], [0, 0, 1]]
    assert board == [[3, 0, 1], [1, 0, 1]]


@pytest.mark.parametrize(
    "call",
    [
        lambda: algo.trace_ladder(3, 1, [(0, 0), (0, 1)]),
        lambda: algo.trace_ladder(3, 1, [(1, 0)]),
        lambda: algo.trace_ladder(3, 1, [(0, 2)]),
        lambda: algo.trace_ladder(3, 1, [7]),
        lambda: algo.repair_ladder(3, 1, [], -1),
        lambda: algo.blast([[1]], 1),
        lambda: algo.settle([[1], [1, 1]]),
        lambda: algo.best_shots([[-1]], 1),
        lambda: algo.best_shots([[1]], -1),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(ValueError):
        call()
