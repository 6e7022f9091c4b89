from itertools import pairwise
from string import ascii_uppercase

from banrye.inputs.formats.dice import Dice


def solve(skill: str, skill_trees: list[str]) -> int:
    possible = 0
    for tree in skill_trees:
        learnt = "".join(letter for letter in tree if letter in skill)
        if skill.startswith(learnt):
            possible += 1
    return possible


def brute(skill: str, skill_trees: list[str]) -> int:
    """Checks that each skill which is learnt has the one before it somewhere earlier."""
    return sum(
        all(a in tree[: tree.index(b)] for a, b in pairwise(skill) if b in tree)
        for tree in skill_trees
    )


def repeat_no_letter(skill: str, skill_trees: list[str]) -> bool:
    return all(len(set(each)) == len(each) for each in [skill, *skill_trees])


def shape_random(dice: Dice) -> dict[str, object]:
    """Trees that keep the order, of which some then have one letter moved."""
    length, trees = dice.size("len(skill)"), []
    letters = dice.shuffled(ascii_uppercase)[: length + dice.pick([1, 3, 25])]
    skill = "".join(letters[:length])
    for _ in range(dice.size("len(skill_trees)")):
        in_order = iter(skill)
        tree = [next(in_order) if each in skill else each for each in dice.shuffled(letters)]
        if dice.chance(0.6):
            moved = tree.pop(dice.between(0, len(tree) - 1))
            tree.insert(dice.between(0, len(tree)), moved)
        trees.append("".join(tree[: dice.pick([26, dice.between(2, len(tree))])]))
    return {"skill": skill, "skill_trees": trees}
