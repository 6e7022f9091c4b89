from math import isqrt


def solve(n: int) -> int:
    is_prime = [False, False] + [True] * (n - 1)
    for number in range(2, isqrt(n) + 1):
        if is_prime[number]:
            # Smaller multiples have a smaller factor, so they are crossed out already.
            for multiple in range(number * number, n + 1, number):
                is_prime[multiple] = False
    return sum(is_prime)


def brute(n: int) -> int:
    """Tries to divide each number."""
    return sum(all(each % divisor for divisor in range(2, each)) for each in range(2, n + 1))


def brute_fits(n: int) -> bool:
    return n <= 3000
