def solve(n: int) -> list[int]:
    digits = []
    while n > 0:
        digits.append(n % 10)
        n //= 10
    return digits


def brute(n: int) -> list[int]:
    """Reads the number's text backwards."""
    return [int(digit) for digit in reversed(str(n))]
