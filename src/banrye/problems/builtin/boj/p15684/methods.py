from collections.abc import Sequence
from itertools import combinations

from banrye.algo.ladder import Rung
from banrye.algo.steps import OnStep
from banrye.problems.builtin.boj.p15684.layout import MOST_ADDED, Ladder

FREE, BLOCKED, GIVEN, ADDED = range(4)


def drawn(ladder: Ladder) -> list[list[int]]:
    """The ladder as a picture of H + 2 by 2N - 1 cells.

    Even columns are the lines and odd ones the slots between them. The first and last rows
    are the lines' two ends, where no rung goes.
    """
    width = 2 * ladder.lines - 1
    grid = [[FREE] * width for _ in range(ladder.rows + 2)]
    for row, gap in ladder.rungs:
        slot = 2 * gap - 1
        grid[row][slot] = GIVEN
        for beside in (slot - 2, slot + 2):
            if 0 < beside < width:
                grid[row][beside] = BLOCKED
    return grid


def grid_dfs(ladder: Ladder, note: OnStep, *, last_line_first: bool) -> list[Rung] | None:
    grid = drawn(ladder)
    width = len(grid[0])
    starts = range(0, width, 2)[:: -1 if last_line_first else 1]
    slots = [(row, slot) for row in range(1, ladder.rows + 1) for slot in range(1, width, 2)]
    added: list[Rung] = []
    best: list[Rung] | None = None

    def every_line_comes_home() -> bool:
        for start in starts:
            column = start
            for cells in grid:
                if column > 0 and cells[column - 1] >= GIVEN:
                    column -= 2
                elif column + 1 < width and cells[column + 1] >= GIVEN:
                    column += 2
            note("trace-line")
            if column != start:
                return False
        return True

    def search(first: int) -> None:
        nonlocal best
        if every_line_comes_home():
            best = list(added)
            note("solved")
            return
        for index in range(first, len(slots)):
            if len(added) >= (MOST_ADDED if best is None else len(best) - 1):
                note("cut")
                return
            row, slot = slots[index]
            if grid[row][slot] == FREE and (slot == 1 or grid[row][slot - 2] != ADDED):
                grid[row][slot] = ADDED
                added.append((row - 1, slot // 2))
                note("add")
                search(index + 1)
                grid[row][slot] = FREE
                added.pop()

    search(0)
    return best


def try_every_subset(ladder: Ladder, note: OnStep) -> list[Rung] | None:
    given = ladder.given()
    unused = [(row, gap) for row in range(ladder.rows) for gap in range(ladder.lines - 1)]
    unused = [slot for slot in unused if slot not in given]

    def works(added: Sequence[Rung]) -> bool:
        note("subset")
        rungs = given.union(added)
        if any((row, gap - 1) in rungs or (row, gap + 1) in rungs for row, gap in added):
            return False
        tokens = list(range(ladder.lines))
        for _, gap in sorted(rungs):
            tokens[gap], tokens[gap + 1] = tokens[gap + 1], tokens[gap]
        return tokens == sorted(tokens)

    subsets = (added for size in range(MOST_ADDED + 1) for added in combinations(unused, size))
    return next((list(added) for added in subsets if works(added)), None)
