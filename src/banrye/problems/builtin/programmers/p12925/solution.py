import re

from banrye.inputs.formats.dice import Dice


def solve(s: str) -> int:
    value = 0
    for digit in s.lstrip("+-"):
        value = value * 10 + int(digit)
    return -value if s[0] == "-" else value


def brute(s: str) -> int:
    """Leaves it to the language."""
    return int(s)


def is_a_number(s: str) -> bool:
    return bool(re.fullmatch("[+-][0-9]+|[1-9][0-9]*", s))


def has_no_padding(s: str) -> bool:
    return not s.startswith(("+0", "-0"))


def shape_random(dice: Dice) -> dict[str, str]:
    digits = str(dice.between(10_000, 99_999))
    return {"s": (dice.pick(["", "+", "-"]) + digits)[: dice.size("len(s)")]}
