from banrye.inputs.formats.dice import Dice

Paper = list[list[int]]


def solve(n: int, paper: Paper) -> list[list[int]]:
    def pieces(top: int, left: int, side: int) -> list[int]:
        colours = {cell for row in paper[top : top + side] for cell in row[left : left + side]}
        if len(colours) == 1:
            return list(colours)
        half = side // 2
        corners = [(row, column) for row in (top, top + half) for column in (left, left + half)]
        return [colour for row, column in corners for colour in pieces(row, column, half)]

    colours = pieces(0, 0, n)
    return [[colours.count(0)], [colours.count(1)]]


def brute(n: int, paper: Paper) -> list[list[int]]:
    """Starts from single cells. Each plain square glues four pieces into one."""
    counts = [sum(row.count(colour) for row in paper) for colour in (0, 1)]
    for side in (2**power for power in range(1, n.bit_length())):
        for top in range(0, n, side):
            for left in range(0, n, side):
                blue = sum(sum(row[left : left + side]) for row in paper[top : top + side])
                counts[blue > 0] -= 3 * (blue in (0, side * side))
    return [[count] for count in counts]


def is_power_of_two(n: int) -> bool:
    return n.bit_count() == 1


def repair_is_power_of_two(n: int, paper: Paper) -> dict[str, Paper]:
    side = 1 << (n.bit_length() - 1)
    return {"paper": [row[:side] for row in paper[:side]]}


def shape_patches(dice: Dice) -> dict[str, Paper]:
    def patch(side: int, plain: float) -> Paper:
        if side == 1 or dice.chance(plain):
            colour = dice.between(0, 1)
            return [[colour] * side for _ in range(side)]
        halves = [[patch(side // 2, 0.4) for _ in range(2)] for _ in range(2)]
        return [a + b for left, right in halves for a, b in zip(left, right, strict=True)]

    return {"paper": patch(1 << (dice.size("N").bit_length() - 1), 0)}
