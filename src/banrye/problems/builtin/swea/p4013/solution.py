from collections import deque


def solve(magnets: list[list[int]], turns: list[tuple[int, int]]) -> int:
    wheels = [deque(teeth) for teeth in magnets]

    def turn(at: int, direction: int, pushed_by: int | None) -> None:
        # The neighbours are decided before this one moves.
        if at > 0 and pushed_by != at - 1 and wheels[at - 1][2] != wheels[at][6]:
            turn(at - 1, -direction, at)
        if at < 3 and pushed_by != at + 1 and wheels[at][2] != wheels[at + 1][6]:
            turn(at + 1, -direction, at)
        wheels[at].rotate(direction)

    for magnet, direction in turns:
        turn(magnet - 1, direction, None)
    return sum(wheel[0] * 2**at for at, wheel in enumerate(wheels))


def brute(magnets: list[list[int]], turns: list[tuple[int, int]]) -> int:
    """Moves no teeth, and only tracks which is on top. A magnet turns if every link to it holds."""
    tops = [0] * 4
    for magnet, direction in turns:
        links = [magnets[i][(tops[i] + 2) % 8] != magnets[i + 1][tops[i + 1] - 2] for i in range(3)]
        for at in range(4):
            between = links[min(at, magnet - 1) : max(at, magnet - 1)]
            if all(between):
                tops[at] = (tops[at] + (direction if len(between) % 2 else -direction)) % 8
    return sum(magnets[at][top] << at for at, top in enumerate(tops))
