from banrye.inputs.formats.dice import Dice

BURGER = [1, 2, 3, 1]


def solve(ingredient: list[int]) -> int:
    pile, burgers = [], 0
    for item in ingredient:
        pile.append(item)
        if pile[-4:] == BURGER:
            del pile[-4:]
            burgers += 1
    return burgers


def brute(ingredient: list[int]) -> int:
    """Cuts the leftmost burger out of the text until none is left."""
    text = "".join(map(str, ingredient))
    while "1231" in text:
        text = text.replace("1231", "", 1)
    return (len(ingredient) - len(text)) // 4


def brute_fits(ingredient: list[int]) -> bool:
    return len(ingredient) <= 5000


def shape_nested(dice: Dice) -> dict[str, list[int]]:
    """Burgers inside burgers. The site accepts deleting from mid-list, so they are not too many."""
    items: list[int] = []
    for _ in range(min(dice.size("len(ingredient)"), 10_000)):
        at = dice.between(max(len(items) - 8, 0), len(items))
        items[at:at] = BURGER if dice.chance(0.7) else dice.pick([[1], [2], [3], [1, 2, 3]])
    return {"ingredient": items}
