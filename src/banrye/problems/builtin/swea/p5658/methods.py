from banrye.algo.steps import OnStep
from banrye.problems.builtin.swea.p5658.layout import Lid


def sort_the_windows(lid: Lid, note: OnStep) -> int:
    """Hexadecimal strings of one length sort as their values do."""
    note("read", lid.length)
    return int(sorted(lid.readings(), reverse=True)[: lid.rank][-1], 16)


def turn_and_read(lid: Lid, note: OnStep) -> int:
    ring, side = lid.digits, lid.length // 4
    numbers: list[int] = []
    for _ in range(side):
        for start in range(0, lid.length, side):
            number = int(ring[start : start + side], 16)
            if number in numbers:
                note("repeat")
            else:
                numbers.append(number)
                note("new")
        ring = ring[-1] + ring[:-1]
        note("turn")
    numbers.sort(reverse=True)
    return numbers[: lid.rank][-1]


def step_down(lid: Lid, note: OnStep) -> int:
    """No strings, set or sort: from the largest value, go to the next lower one K-1 times."""
    values = [
        sum(int(lid.digits[last - place], 16) * 16**place for place in range(lid.length // 4))
        for last in range(lid.length)
    ]
    note("read", lid.length)
    current = max(values)
    for _ in range(lid.rank - 1):
        current = max((value for value in values if value < current), default=current)
    return current
