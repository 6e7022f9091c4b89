import re
from collections import Counter
from itertools import pairwise

from banrye.inputs.formats.dice import Dice


def pairs_in(text: str) -> Counter[str]:
    return Counter(a + b for a, b in pairwise(text.lower()) if a.isalpha() and b.isalpha())


def solve(str1: str, str2: str) -> int:
    first, second = pairs_in(str1), pairs_in(str2)
    shared, either = (first & second).total(), (first | second).total()
    return 65536 * shared // either if either else 65536


def brute(str1: str, str2: str) -> int:
    """Crosses off a partner for each pair of the first string."""
    first, unmatched = (re.findall("(?=([A-Z]{2}))", each.upper()) for each in (str1, str2))
    shared = 0
    for pair in first:
        if pair in unmatched:
            unmatched.remove(pair)
            shared += 1
    return int(shared / (len(first) + len(unmatched)) * 65536) if first or unmatched else 65536


def shape_alike(dice: Dice) -> dict[str, str]:
    """Few letters, and one other character, which may lie next to the letters in ASCII."""
    letters = dice.pick(["aA", "aAzZ", "abcABC"]) * 2 + dice.pick(" 1+@[^_`{")
    return {
        name: "".join(dice.picks(letters, dice.size(f"len({name})"))) for name in ("str1", "str2")
    }
