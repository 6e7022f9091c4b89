"""The input: heights that all differ."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banrye.formats import Breach, Int, Layout, Line, Row, Rule
from banrye.formats.sequences import SEQUENCES
from banrye.problems.families.stacks import Numbers, shaped
from banrye.text import Text, plain

if TYPE_CHECKING:
    from banrye.formats.dice import Dice

TALLEST = 100_000_000
TOWERS = Int("length", "N", 1, 500_000)
HEIGHT = Int("value", "H[i]", 1, TALLEST)


def find_repeat(towers: Numbers) -> Breach | None:
    earlier: set[int] = set()
    for position, height in enumerate(towers.values):
        if height in earlier:
            expected = Text("앞에 나오지 않은 높이", "a height that no earlier tower has")
            return Breach("values", position, expected, plain(str(height)))
        earlier.add(height)
    return None


def without_repeats(towers: Numbers) -> Numbers:
    """Nudge ties apart, keeping the order of the heights that differ."""
    heights, below = list(towers.values), 0
    for rank, index in enumerate(sorted(range(towers.length), key=heights.__getitem__), 1):
        leaving_room = TALLEST - (towers.length - rank)
        heights[index] = below = min(max(heights[index], below + 1), leaving_room)
    return Numbers(towers.length, heights)


def scattered(dice: Dice) -> Numbers:
    length = dice.size(TOWERS)
    return without_repeats(Numbers(length, dice.picks(HEIGHT.usual({}), length)))


ALL_DIFFERENT = Rule(
    Text("높이는 모두 다릅니다.", "All the heights differ."),
    find_repeat,
    without_repeats,
    leniency=Text(
        "높이가 같은 경우는 문제에 정해져 있지 않아, 빛이 더 높은 탑에만 닿는다고 보고 풀었습니다.",
        "The statement does not cover equal heights, so only a taller tower was taken to stop a beam.",
    ),
)
FORMAT = Layout(Numbers, Line(TOWERS), Row("values", TOWERS, HEIGHT), rules=[ALL_DIFFERENT])
SHAPES = {"scattered": scattered} | {
    name: shaped(TOWERS, HEIGHT, SEQUENCES[name])
    for name in ("rising", "falling", "valley", "peak-then-rising")
}
