from string import ascii_uppercase

from banrye.inputs.formats.dice import Dice


def solve(msg: str) -> list[int]:
    number_of = {letter: number for number, letter in enumerate(ascii_uppercase, 1)}
    written, word = [], ""
    for letter in msg:
        if word + letter not in number_of:
            written.append(number_of[word])
            number_of[word + letter] = len(number_of) + 1
            word = ""
        word += letter
    return [*written, number_of[word]]


def brute(msg: str) -> list[int]:
    """Tries every word of the dictionary against what is left."""
    words, written = list(ascii_uppercase), []
    while msg:
        longest = max(filter(msg.startswith, words), key=len)
        written.append(words.index(longest) + 1)
        words.append(msg[: len(longest) + 1])
        msg = msg[len(longest) :]
    return written


def shape_two_letters(dice: Dice) -> dict[str, str]:
    return {"msg": "".join(dice.picks("AZ", dice.size("len(msg)")))}
