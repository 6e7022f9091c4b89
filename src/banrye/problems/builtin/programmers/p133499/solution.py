import re

from banrye.inputs.formats.dice import Dice

SOUNDS = ("aya", "ye", "woo", "ma")


def can_say(word: str, last_sound: str) -> bool:
    return word == "" or any(
        sound != last_sound and word.startswith(sound) and can_say(word[len(sound) :], sound)
        for sound in SOUNDS
    )


def solve(babbling: list[str]) -> int:
    return sum(can_say(word, "") for word in babbling)


def brute(babbling: list[str]) -> int:
    """Matches a pattern."""
    return sum(bool(re.fullmatch(r"(?:(aya|ye|woo|ma)(?!\1))+", word)) for word in babbling)


def shape_random(dice: Dice) -> dict[str, list[str]]:
    def word() -> str:
        sounds = [dice.pick(SOUNDS)]
        for _ in range(dice.between(0, dice.pick([2, 13]))):
            sounds.append(dice.pick([each for each in SOUNDS if each != sounds[-1]]))
        said = "".join(sounds)
        at = dice.between(0, len(said))
        slip = dice.pick([*SOUNDS, *"ayewomz"]) if dice.chance(0.5) else ""
        return (said[:at] + slip + said[at + dice.chance(0.1) :])[:30]

    return {"babbling": [word() for _ in range(dice.size("len(babbling)"))]}
