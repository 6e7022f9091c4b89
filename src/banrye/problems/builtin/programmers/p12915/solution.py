from string import ascii_lowercase
from typing import Any

from banrye.inputs.formats.dice import Dice


def solve(strings: list[str], n: int) -> list[str]:
    return sorted(strings, key=lambda word: (word[n], word))


def brute(strings: list[str], n: int) -> list[str]:
    """Goes through the alphabet, and collects the words for each letter."""
    return [word for letter in ascii_lowercase for word in sorted(strings) if word[n] == letter]


def shape_short_words(dice: Dice) -> dict[str, Any]:
    n, letters = dice.between(0, 3), dice.pick(["ab", "abcz"])
    lengths = dice.picks(range(n + 1, n + 4), dice.size("len(strings)"))
    return {"n": n, "strings": ["".join(dice.picks(letters, length)) for length in lengths]}
