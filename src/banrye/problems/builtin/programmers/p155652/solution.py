from string import ascii_lowercase
from typing import Any

from banrye.inputs.formats.dice import Dice


def solve(s: str, skip: str, index: int) -> str:
    alphabet = [letter for letter in ascii_lowercase if letter not in skip]
    return "".join(alphabet[(alphabet.index(letter) + index) % len(alphabet)] for letter in s)


def brute(s: str, skip: str, index: int) -> str:
    """Steps one letter at a time."""
    coded = ""
    for letter in s:
        left = index
        while left:
            letter = "a" if letter == "z" else chr(ord(letter) + 1)
            left -= letter not in skip
        coded += letter
    return coded


def share_no_letter(s: str, skip: str) -> bool:
    return set(s).isdisjoint(skip)


def repair_share_no_letter(s: str, skip: str) -> dict[str, str]:
    spare = min(set(ascii_lowercase) - set(skip))
    return {"s": "".join(spare if letter in skip else letter for letter in s)}


def shape_random(dice: Dice) -> dict[str, Any]:
    """The skipped letters are often around the turn from z to a."""
    pool = dice.pick([ascii_lowercase, "uvwxyzabcdef"])
    skip = "".join(dice.shuffled(pool)[: dice.size("len(skip)")])
    s = "".join(dice.picks(sorted(set(ascii_lowercase) - set(skip)), dice.size("len(s)")))
    return {"s": s, "skip": skip, "index": dice.pick([dice.size("index"), dice.between(1, 20)])}
