from banrye.inputs.formats.dice import Dice


def solve(word: str) -> int:
    return 1 if word == word[::-1] else 0


def brute(word: str) -> int:
    return int(all(word[at] == word[-1 - at] for at in range(len(word) // 2)))


def case_is_no_issue(word: str) -> bool:
    return solve(word) == solve(word.lower())


def shape_mirrored(dice: Dice) -> dict[str, str]:
    """A palindrome, perhaps with one letter changed."""
    n = dice.size("len(word)")
    half = dice.picks("abcz", n)
    letters = [half[min(at, n - 1 - at)] for at in range(n)]
    if dice.chance(0.5):
        letters[dice.between(0, n - 1)] = "x"
    return {"word": "".join(letters)}
