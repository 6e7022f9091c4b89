from collections import deque
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banrye import algo
from banrye.algo import Ring, elimination, stack_bulk
from banrye.algo.steps import unwatched


@pytest.mark.parametrize("discs", range(9))
def test_hanoi_moves_are_legal_complete_and_addressable(discs):
    pegs = {1: list(range(discs, 0, -1)), 2: [], 3: []}
    moves = list(algo.hanoi_moves(discs))
    for number, (source, target) in enumerate(moves, 1):
        assert algo.hanoi_move(discs, number) == (source, target)
        pegs[target].append(pegs[source].pop())
        assert pegs[target] == sorted(pegs[target], reverse=True)
    assert (len(pegs[3]), len(moves)) == (discs, algo.hanoi_count(discs))


def test_hanoi_is_not_limited_by_the_call_stack():
    assert list(islice(algo.hanoi_moves(5000), 2)) == [(1, 2), (1, 3)]
    assert algo.hanoi_move(5000, 2**5000 - 1) == (2, 3)


@given(st.lists(st.integers(-3, 3), min_size=1, max_size=70))
def test_next_greater_matches_its_definition(values):
    expected = [
        next((j for j in range(i, len(values)) if values[j] > value), -1)
        for i, value in enumerate(values)
    ]
    assert algo.next_greater_indices(values) == expected
    for batch in (1, 3, 4, 64):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(stack_bulk, "BATCH", batch)
            assert list(stack_bulk.next_greater_in_bulk(values, unwatched)) == expected


def test_next_greater_takes_anything_ordered():
    assert algo.next_greater("bac", None) == ["c", "c", None]
    assert algo.next_greater([]) == []


@given(st.lists(st.one_of(st.integers(-9, 9), st.sampled_from(["add", "next", "remove"]))))
def test_ring_behaves_like_a_list_with_an_index(actions):
    ring, items, cursor = Ring(), [], 0
    for number, action in enumerate(actions):
        if action == "add" or not items:
            ring.add(number)
            items.append(number)
        elif action == "remove":
            assert ring.remove() == items.pop(cursor)
            cursor %= max(len(items), 1)
        else:
            cursor = (cursor + (1 if action == "next" else action)) % len(items)
            assert (ring.next() if action == "next" else ring.move(action)) == items[cursor]
        assert (list(ring), len(ring), ring.is_empty()) == (items, len(items), not items)


@given(st.lists(st.integers(-50, 50).filter(bool), max_size=40), st.integers(1, 99))
def test_elimination_across_many_blocks(jumps, step):
    people, balloons = deque(range(1, len(jumps) + 1)), deque(range(1, len(jumps) + 1))
    left, popped = [], []
    while people:
        people.rotate(1 - step)
        left.append(people.popleft())
        popped.append(balloons.popleft())
        jump = jumps[popped[-1] - 1]
        balloons.rotate(-jump + (jump > 0))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(elimination, "BLOCK", 3)
        assert algo.josephus_order(len(jumps), step) == left
        assert algo.balloon_order(jumps) == popped


@pytest.mark.slow
def test_a_million_people_leave_the_survivor_that_the_recurrence_gives():
    survivor = 0
    for size in range(2, 10**6 + 1):
        survivor = (survivor + 777_777) % size
    order = algo.josephus_order(10**6, 777_777)
    assert (order[-1], len(set(order))) == (survivor + 1, 10**6)


@pytest.mark.parametrize(
    "call",
    [
        lambda: algo.hanoi_moves(-1),
        lambda: algo.hanoi_count(2.5),
        lambda: algo.hanoi_move(3, 0),
        lambda: algo.hanoi_move(3, 8),
        lambda: algo.next_greater_indices([1, "a"]),
        lambda: algo.josephus_order(3, 0),
        lambda: algo.balloon_order([1, 0]),
        lambda: Ring().remove(),
        lambda: Ring().move(1),
        lambda: Ring([1]).move("1"),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(ValueError):
        call()
