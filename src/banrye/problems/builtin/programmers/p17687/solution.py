DIGITS = "0123456789ABCDEF"


def in_base(number: int, base: int) -> str:
    if number < base:
        return DIGITS[number]
    return in_base(number // base, base) + DIGITS[number % base]


def solve(n: int, t: int, m: int, p: int) -> str:
    spoken: list[str] = []
    number = 0
    while len(spoken) < t * m:
        spoken.extend(in_base(number, n))
        number += 1
    return "".join(spoken[turn * m + p - 1] for turn in range(t))


def brute(n: int, t: int, m: int, p: int) -> str:
    """Finds each character directly, by skipping all the shorter numbers."""

    def character(at: int) -> str:
        width, first = 1, 0
        while at >= (block := (n**width - first) * width):
            at, first, width = at - block, n**width, width + 1
        return f"{(first + at // width) // n ** (width - 1 - at % width) % n:X}"

    return "".join(map(character, range(p - 1, t * m, m)))
