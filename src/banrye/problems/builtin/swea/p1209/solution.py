from banrye.inputs.formats.dice import Dice

Grid = list[list[int]]


def solve(grid: Grid) -> int:
    columns = zip(*grid, strict=True)
    falling = [row[at] for at, row in enumerate(grid)]
    rising = [row[-1 - at] for at, row in enumerate(grid)]
    return max(*map(sum, grid), *map(sum, columns), sum(falling), sum(rising))


def brute(grid: Grid) -> int:
    """Each line is 100 evenly spaced items of the flattened array."""
    flat = [value for row in grid for value in row]
    lines = [(0, 101), (99, 99), *((at, 100) for at in range(100))]
    lines += [(100 * at, 1) for at in range(100)]
    return max(sum(flat[start::step][:100]) for start, step in lines)


def shape_random(dice: Dice) -> dict[str, Grid]:
    """One line stands out: a diagonal, or a row or a column that is often the first or the last."""
    grid = [dice.picks(range(30), 100) for _ in range(100)]
    at, kind = dice.pick([0, 99, dice.between(0, 99)]), dice.between(0, 3)
    for i in range(100):
        row, column = [(at, i), (i, at), (i, i), (i, 99 - i)][kind]
        grid[row][column] = dice.between(10, 100)
    return {"grid": grid}
