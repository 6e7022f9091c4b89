from itertools import product
from string import ascii_lowercase

from banrye.inputs.formats.dice import Dice


def solve(n: int, words: list[str]) -> list[int]:
    for at in range(1, len(words)):
        if words[at][0] != words[at - 1][-1] or words[at] in words[:at]:
            return [at % n + 1, at // n + 1]
    return [0, 0]


def brute(n: int, words: list[str]) -> list[int]:
    """Plays round by round, judging the whole game so far each time."""
    for said, (turn, player) in enumerate(product(range(1, 51), range(1, n + 1)), 1):
        game = words[:said]
        starts, ends = [word[0] for word in game], [word[-1] for word in game]
        if starts[1:] != ends[:-1] or len(set(game)) < len(game):
            return [player, turn]
    return [0, 0]


def shape_random(dice: Dice) -> dict[str, object]:
    """A chain, which may slip late in either way."""
    n, letters = dice.size("n"), dice.pick(["ab", "abz", ascii_lowercase])
    length, longest = dice.size("len(words)", {"n": n}), dice.pick([2, 4, 49])
    words = ["".join(dice.picks(letters, 2))]
    while len(words) < length:
        start = dice.pick(letters) if dice.chance(0.5 / length) else words[-1][-1]
        again = [word for word in words if word[0] == start and dice.chance(1 / length**1.5)]
        words.append(
            again[0] if again else start + "".join(dice.picks(letters, dice.between(1, longest)))
        )
    return {"n": n, "words": words}
