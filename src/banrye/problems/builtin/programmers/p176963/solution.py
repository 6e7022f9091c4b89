from banrye.inputs.formats.dice import Dice


def solve(name: list[str], yearning: list[int], photo: list[list[str]]) -> list[int]:
    score_of = dict(zip(name, yearning, strict=True))
    return [sum(score_of.get(person, 0) for person in people) for people in photo]


def brute(name: list[str], yearning: list[int], photo: list[list[str]]) -> list[int]:
    """Looks for each named person in the photo."""
    return [sum(yearning[at] for at, each in enumerate(name) if each in people) for people in photo]


def show_nobody_twice(photo: list[list[str]]) -> bool:
    return all(len(set(people)) == len(people) for people in photo)


def shape_random(dice: Dice) -> dict[str, object]:
    """Named people and strangers, whose names may hold one another."""
    count, names = dice.size("N"), dict[str, None]()
    letters = dice.pick(["ab", "abcdefghijklmnopqrstuvwxyz"])
    while len(names) < count + count // 2:
        names["".join(dice.picks(letters, dice.between(3, 7)))] = None
    most = min(len(names), 100)
    sizes = [dice.pick([most, dice.between(1, most)]) for _ in range(dice.size("len(photo)"))]
    return {"name": list(names)[:count], "photo": [dice.shuffled(names)[:size] for size in sizes]}
