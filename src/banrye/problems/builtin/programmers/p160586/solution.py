from string import ascii_uppercase

from banrye.inputs.formats.dice import Dice


def solve(keymap: list[str], targets: list[str]) -> list[int]:
    fewest: dict[str, int] = {}
    for key in keymap:
        for presses, letter in enumerate(key, 1):
            fewest[letter] = min(presses, fewest.get(letter, presses))
    return [
        sum(fewest[letter] for letter in target) if set(target).issubset(fewest) else -1
        for target in targets
    ]


def brute(keymap: list[str], targets: list[str]) -> list[int]:
    """Presses all the keys together, and counts the letters that are still to appear."""
    totals = []
    for target in targets:
        total = 0
        for at in range(max(map(len, keymap))):
            total += len(target)
            shown = {key[at] for key in keymap if at < len(key)}
            target = "".join(letter for letter in target if letter not in shown)
        totals.append(-1 if target else total)
    return totals


def shape_deep_letter(dice: Dice) -> dict[str, list[str]]:
    """One letter comes only at the end of a key."""
    rare, *common = dice.shuffled(ascii_uppercase)[:4]
    length, count = dice.size("len(keymap[i])"), dice.size("len(keymap)")
    keymap = ["".join(dice.picks(common, length)) for _ in range(count)]
    keymap[-1] = keymap[-1][1:] + rare
    targets = [
        "".join(dice.picks([rare, *common[: dice.between(0, 3)]], dice.size("len(targets[i])")))
        for _ in range(dice.size("len(targets)"))
    ]
    return {"keymap": dice.shuffled(keymap), "targets": targets}
