from itertools import permutations

from banrye.inputs.formats.dice import Dice


def solve(numbers: list[int]) -> str:
    # 8 goes before 81 because 888… is more than 8181…, so compare them repeated.
    pieces = sorted(map(str, numbers), key=lambda digits: digits * 3, reverse=True)
    return "".join(pieces).lstrip("0") or "0"


def brute(numbers: list[int]) -> str:
    """Tries every order."""
    return str(max(int("".join(order)) for order in permutations(map(str, numbers))))


def brute_fits(numbers: list[int]) -> bool:
    return len(numbers) <= 7


def shape_two_digits(dice: Dice) -> dict[str, list[int]]:
    """Many of them start with another."""
    digits, lengths = dice.picks("0123456789", 2), dice.picks([1, 2, 3], dice.size("len(numbers)"))
    return {"numbers": [int("".join(dice.picks(digits, length))) for length in lengths]}
