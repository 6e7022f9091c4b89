from math import isqrt


def solve(left: int, right: int) -> int:
    total = 0
    for number in range(left, right + 1):
        # Divisors come in pairs, except for the root of a square.
        is_square = isqrt(number) ** 2 == number
        total += -number if is_square else number
    return total


def brute(left: int, right: int) -> int:
    """Flips a number's sign once for each of its divisors."""
    signed = list(range(right + 1))
    for divisor in range(1, right + 1):
        for multiple in range(divisor, right + 1, divisor):
            signed[multiple] *= -1
    return sum(signed[left:])
