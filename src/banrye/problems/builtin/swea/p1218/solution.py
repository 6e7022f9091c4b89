from banrye.inputs.formats.dice import Dice

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


def solve(text: str) -> int:
    awaited = []
    for bracket in text:
        if bracket in CLOSERS:
            awaited.append(CLOSERS[bracket])
        elif not awaited or awaited.pop() != bracket:
            return 0
    return 0 if awaited else 1


def brute(text: str) -> int:
    """Rubs out pairs that stand side by side."""
    for _ in text:
        for pair in ("()", "[]", "{}", "<>"):
            text = text.replace(pair, "")
    return int(not text)


def shape_random(dice: Dice) -> dict[str, str]:
    """A right string, often with one bracket changed or two exchanged."""
    n, text, deepening = dice.size("N"), list[str](), dice.fraction()
    at = 0
    while len(text) < n:
        text[at:at] = dice.pick(list(CLOSERS.items()))
        at = at + 1 if dice.chance(deepening) else dice.between(0, len(text))
    a, b = dice.picks(range(n), 2)
    if dice.chance(0.3):
        text[a] = dice.pick("()[]{}<>")
    elif dice.chance(0.4):
        text[a], text[b] = text[b], text[a]
    return {"text": "".join(text)}
