MODULUS = 1234567


def solve(n: int) -> int:
    current, following = 0, 1
    for _ in range(n):
        # Taking the remainder at every step keeps the numbers small.
        current, following = following, (current + following) % MODULUS
    return current


def brute(n: int) -> int:
    """Doubles the index for each of n's bits, in exact numbers."""
    a, b = 0, 1
    for bit in f"{n:b}":
        a, b = a * (2 * b - a), a * a + b * b
        if bit == "1":
            a, b = b, a + b
    return a % 1234567
