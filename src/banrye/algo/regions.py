"""The side-connected regions of a grid's open cells."""

from collections.abc import Iterator

from banrye.algo.flood import FlatGrid


def regions_with_shores(grid: FlatGrid) -> Iterator[tuple[int, list[int]]]:
    """Each region's size, and the index of each wall that touches it, once. O(cells)."""
    is_open, steps = grid.open, grid.steps
    unseen = bytearray(is_open)
    # A region is named by its first index, so its marks on the walls never need clearing.
    last_touched_by = [0] * len(is_open)
    start = 0
    while (start := unseen.find(1, start)) >= 0:
        region, shore = [start], []
        unseen[start], last_touched_by[start] = 0, start
        for cell in region:
            for step in steps:
                neighbour = cell + step
                if last_touched_by[neighbour] != start:
                    last_touched_by[neighbour] = start
                    if is_open[neighbour]:
                        unseen[neighbour] = 0
                        region.append(neighbour)
                    else:
                        shore.append(neighbour)
        yield len(region), shore


def left_dry(seeds: int, room: int, stride: int) -> int:
    """What is left of `room` once `seeds` have spread through it, with a bit for each cell.

    Rows are `stride` bits apart and end in a spare bit, so that nothing wraps around.
    """
    while seeds := (seeds << 1 | seeds >> 1 | seeds << stride | seeds >> stride) & room:
        room ^= seeds
    return room
