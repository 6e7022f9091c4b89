def solve(number: int, limit: int, power: int) -> int:
    divisors = [0] * (number + 1)
    for divisor in range(1, number + 1):
        for multiple in range(divisor, number + 1, divisor):
            divisors[multiple] += 1
    return sum(power if count > limit else count for count in divisors)


def brute(number: int, limit: int, power: int) -> int:
    """Divides each number by everything up to it."""
    counts = [sum(n % each == 0 for each in range(1, n + 1)) for n in range(1, number + 1)]
    return sum(count if count <= limit else power for count in counts)


def brute_fits(number: int) -> bool:
    return number <= 500
