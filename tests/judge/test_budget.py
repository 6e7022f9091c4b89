import time
from itertools import count

import pytest

from banrye.base.budget import Share, within


@pytest.mark.parametrize(("seconds_each", "taken"), [(1, 11), (4, 5), (8, 3), (100, 1)])
def test_a_slow_machine_gets_its_least_count_in_up_to_twice_the_time(
    seconds_each, taken, monkeypatch
):
    now = [0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    for _ in within(Share(seconds=10, least=5), count()):
        now[0] += seconds_each
    assert now[0] == taken * seconds_each
