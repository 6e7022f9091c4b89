def solve(num: int) -> int:
    steps = 0
    while num != 1:
        num = num // 2 if num % 2 == 0 else 3 * num + 1
        steps += 1
    return steps if steps <= 500 else -1


def brute(num: int) -> int:
    """Jumps from one odd number to the next, counting the zero bits that it drops."""
    steps = 0
    while True:
        odd = bin(num).rstrip("0")
        steps += len(bin(num)) - len(odd)
        if odd == "0b1":
            return -1 if steps > 500 else steps
        num, steps = int(odd, 2) * 3 + 1, steps + 1


def is_off_the_edge(num: int) -> bool:
    return solve(num) != 500
