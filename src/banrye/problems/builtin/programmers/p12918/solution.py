import re
from string import ascii_letters, digits

from banrye.inputs.formats.dice import Dice


def solve(s: str) -> bool:
    return len(s) in (4, 6) and s.isdigit()


def brute(s: str) -> bool:
    """As a pattern."""
    return re.fullmatch("([0-9][0-9]){2,3}", s) is not None


def shape_mostly_digits(dice: Dice) -> dict[str, str]:
    characters = dice.picks(digits, dice.size("len(s)"))
    if dice.chance(0.4):
        characters[0] = dice.pick(ascii_letters)
    return {"s": "".join(dice.shuffled(characters))}
