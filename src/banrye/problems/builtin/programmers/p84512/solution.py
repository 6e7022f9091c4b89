from itertools import product

VOWELS = "AEIOU"


def solve(word: str) -> int:
    place = 0
    for at, letter in enumerate(word):
        words_per_letter = sum(5**more for more in range(5 - at))
        place += VOWELS.index(letter) * words_per_letter + 1
    return place


def brute(word: str) -> int:
    """Counts the words that do not come after it."""
    return sum("".join(each) <= word for n in range(1, 6) for each in product(VOWELS, repeat=n))
