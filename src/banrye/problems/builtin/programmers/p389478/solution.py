def column_of(box: int, w: int) -> int:
    layer, place = divmod(box - 1, w)
    return place if layer % 2 == 0 else w - 1 - place


def solve(n: int, w: int, num: int) -> int:
    return sum(column_of(box, w) == column_of(num, w) for box in range(num, n + 1))


def brute(n: int, w: int, num: int) -> int:
    """Climbs: the box above is as far past the layer's end as this one is before it."""
    taken = 0
    while num <= n:
        taken += 1
        num += 2 * (-num % w) + 1
    return taken
