"""Random ladders nearly always answer -1, so these are built backwards from their answers."""

from collections.abc import Callable, Sequence

from banrye.algo.ladder import Rung
from banrye.inputs.formats.dice import Dice
from banrye.problems.builtin.boj.p15684.layout import Ladder


def packed(gaps: Sequence[int]) -> list[Rung]:
    """Rungs for these swaps, in order, each as high as those before it allow."""
    lowest: dict[int, int] = {}
    rungs = []
    for gap in gaps:
        lowest[gap] = 1 + max(lowest.get(near, 0) for near in (gap - 1, gap, gap + 1))
        rungs.append((lowest[gap], gap))
    return rungs


def solved(dice: Dice, lines: int, rows: int) -> list[Rung]:
    """Random swaps, and then swaps in another order that sort the lines again."""
    swaps = dice.between(0, lines * rows // 4 + 2)
    while True:
        gaps, tokens = dice.picks(range(1, lines), swaps), list(range(lines + 1))
        for gap in gaps:
            tokens[gap], tokens[gap + 1] = tokens[gap + 1], tokens[gap]
        while crossed := [gap for gap in range(1, lines) if tokens[gap] > tokens[gap + 1]]:
            gaps.append(gap := dice.pick(crossed))
            tokens[gap], tokens[gap + 1] = tokens[gap + 1], tokens[gap]
        rungs = packed(gaps)
        if all(row <= rows for row, _ in rungs):
            return spread_out(dice, rungs, rows)
        swaps = swaps * 3 // 4


def spread_out(dice: Dice, rungs: list[Rung], rows: int) -> list[Rung]:
    """The same ladder with the spare rows above, below or among its own."""
    used = max((row for row, _ in rungs), default=0)
    every = range(1, rows + 1)
    places = dice.pick((every[:used], every[-used:], sorted(dice.shuffled(every)[:used])))
    return [(places[row - 1], gap) for row, gap in rungs if row <= rows]


def nearly_solved(dice: Dice, lines: int, rows: int) -> list[Rung]:
    return dice.shuffled(solved(dice, lines, rows))[dice.between(0, 4) :]


def repaired_last(dice: Dice, lines: int, rows: int) -> list[Rung]:
    """The missing rungs are the very last that a search would try."""
    return sorted(solved(dice, lines, rows))[: -dice.between(1, 3)]


def braids(dice: Dice, lines: int, rows: int) -> list[Rung]:
    """Six alternating rungs undo themselves, though each of their two gaps holds an odd number."""
    firsts = range(dice.between(1, 2), lines - 1, 3)
    rungs = packed([gap for first in firsts for gap in (first, first + 1) * 3])
    return dice.shuffled(spread_out(dice, rungs, rows))[dice.between(0, 2) :]


def four_swaps(dice: Dice, lines: int, rows: int) -> list[Rung]:
    """Almost every slot is free, and no three rungs will do."""
    return [(1, gap) for gap in range(1, lines, 2)][-4:]


def three_odd_gaps(dice: Dice, lines: int, rows: int) -> list[Rung]:
    """No solution either, but counting the gaps with an odd number of rungs cannot tell."""
    return packed([gap for gap in (1, 2, 1, 2, 5, 7, 9) if gap < lines])


def full(dice: Dice, lines: int, rows: int) -> list[Rung]:
    shifts = [dice.between(0, lines % 2) for _ in range(rows)]
    rungs = [(row + 1, gap + shifts[row]) for row in range(rows) for gap in range(1, lines, 2)]
    return dice.shuffled(rungs)[dice.pick((0, 0, 1, 2, 3)) :]


def sparse(dice: Dice, lines: int, rows: int) -> list[Rung]:
    return [(dice.between(1, rows), dice.between(1, lines - 1)) for _ in range(dice.between(0, 5))]


def shaped(make: Callable[[Dice, int, int], list[Rung]]) -> Callable[[Dice], Ladder]:
    def generate(dice: Dice) -> Ladder:
        lines, rows = dice.size("N"), dice.size("H")
        rungs = sorted(rung for rung in make(dice, lines, rows) if rung[0] <= rows)
        rungs = dice.pick((rungs, rungs[::-1], dice.shuffled(rungs)))
        return Ladder(lines, len(rungs), rows, rungs)

    return generate


SHAPES = {
    make.__name__.replace("_", "-"): shaped(make)
    for make in (nearly_solved, repaired_last, braids, four_swaps, three_odd_gaps, full, sparse)
}
