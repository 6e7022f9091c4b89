def check(items, answer, output):
    return output.split() in (answer.split(), ["at", str(items.index(max(items)))])


def shape_level(dice):
    return {"items": [dice.between(1, 4)] * dice.size("N")}
