from banrye.inputs.formats.dice import Dice


def solve(n: int) -> int:
    reverse = 0
    while n > 0:
        n, digit = divmod(n, 3)
        reverse = reverse * 3 + digit
    return reverse


def brute(n: int) -> int:
    """Spells the digits from the lowest power up, and reads that text."""
    return int("".join(str(n // 3**place % 3) for place in range(17) if 3**place <= n), 3)


def shape_near_a_power(dice: Dice) -> dict[str, int]:
    return {"n": 3 ** dice.between(1, 16) * dice.between(1, 2) + dice.between(-1, 1)}
