from banrye.inputs.formats.dice import Dice


def solve(s: str) -> bool:
    lowered = s.lower()
    return lowered.count("p") == lowered.count("y")


def brute(s: str) -> bool:
    """Goes up at each p and down at each y."""
    return sum((letter in "pP") - (letter in "yY") for letter in s) == 0


def shape_mostly_p_and_y(dice: Dice) -> dict[str, str]:
    return {"s": "".join(dice.picks("pPyYpPyYoZ", dice.size("len(s)")))}
