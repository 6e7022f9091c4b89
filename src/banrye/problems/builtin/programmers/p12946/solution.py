def moves(discs: int, source: int, spare: int, target: int) -> list[list[int]]:
    if discs == 0:
        return []
    clear_the_top = moves(discs - 1, source, target, spare)
    put_it_back = moves(discs - 1, spare, source, target)
    return [*clear_the_top, [source, target], *put_it_back]


def solve(n: int) -> list[list[int]]:
    return moves(n, 1, 2, 3)


def brute(n: int) -> list[list[int]]:
    """No recursion: each move follows from the bits of its number."""
    pegs = (1, 2, 3) if n % 2 else (1, 3, 2)
    return [[pegs[(m & (m - 1)) % 3], pegs[((m | (m - 1)) + 1) % 3]] for m in range(1, 2**n)]
