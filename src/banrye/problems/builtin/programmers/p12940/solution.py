from banrye.inputs.formats.dice import Dice

LARGEST_INT = 2**31 - 1


def solve(n: int, m: int) -> list[int]:
    divisor, remainder = n, m
    while remainder:
        divisor, remainder = remainder, divisor % remainder
    return [divisor, n // divisor * m]


def brute(n: int, m: int) -> list[int]:
    """Tries every divisor of the smaller, and every multiple of the larger."""
    small, large = sorted((n, m))
    return [
        max(each for each in range(1, small + 1) if n % each == m % each == 0),
        next(each for each in range(large, n * m + 1, large) if each % small == 0),
    ]


def product_fits(n: int, m: int) -> bool:
    return n * m <= LARGEST_INT


def repair_product_fits(n: int, m: int) -> dict[str, int]:
    return {"m": LARGEST_INT // n} if n >= m else {"n": LARGEST_INT // m}


def shape_common_factor(dice: Dice) -> dict[str, int]:
    factor = dice.between(2, dice.pick([12, 1000]))
    return {"n": factor * dice.between(1, 40), "m": factor * dice.between(1, 40)}
