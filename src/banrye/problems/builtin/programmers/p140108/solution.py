from banrye.inputs.formats.dice import Dice


def solve(s: str) -> int:
    pieces, lead, first = 0, 0, ""
    for letter in s:
        if lead == 0:
            pieces += 1
            first = letter
        lead += 1 if letter == first else -1
    return pieces


def brute(s: str) -> int:
    """Cuts off the shortest start of which its first letter is half."""
    pieces = 0
    while s:
        ends = (end for end in range(1, len(s)) if 2 * s[:end].count(s[0]) == end)
        s, pieces = s[next(ends, len(s)) :], pieces + 1
    return pieces


def brute_fits(s: str) -> bool:
    return len(s) <= 2000


def shape_few_letters(dice: Dice) -> dict[str, str]:
    return {"s": "".join(dice.picks(dice.pick(["ab", "aabc"]), dice.size("len(s)")))}
