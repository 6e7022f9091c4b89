import re


def solve(s: str) -> str:
    letters, place = [], 0
    for character in s:
        letters.append(character.upper() if place % 2 == 0 else character.lower())
        place = 0 if character == " " else place + 1
    return "".join(letters)


def brute(s: str) -> str:
    """Capitalises each pair of letters."""
    return re.sub("[A-Za-z]{1,2}", lambda pair: pair[0].capitalize(), s)


def has_a_word(s: str) -> bool:
    return not s.isspace()
