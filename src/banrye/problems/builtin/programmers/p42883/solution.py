from itertools import combinations
from typing import Any

from banrye.inputs.formats.dice import Dice


def solve(number: str, k: int) -> str:
    kept: list[str] = []
    deletions_left = k
    for digit in number:
        while deletions_left and kept and kept[-1] < digit:
            kept.pop()
            deletions_left -= 1
        kept.append(digit)
    # Any deletions left over come off the end, where the digits are smallest.
    return "".join(kept[: len(number) - k])


def brute(number: str, k: int) -> str:
    """Tries every choice of digits to keep."""
    return "".join(max(combinations(number, len(number) - k)))


def brute_fits(number: str) -> bool:
    return len(number) <= 16


def has_no_padding(number: str) -> bool:
    return number[0] != "0"


def repair_has_no_padding(number: str) -> dict[str, str]:
    return {"number": "1" + number[1:]}


def shape_half_deleted(dice: Dice) -> dict[str, Any]:
    length = dice.size("len(number)")
    return {"number": "".join(dice.picks("0123456789", length)), "k": length // 2}
