"""The claims of the stories in which things move."""

from tests.explain.claims import beside, claims_of

ARROWS = {"north": "^", "east": ">", "south": "v", "west": "<"}
STEPS = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}


def walker(sight):
    """Its place and its arrow."""
    (place,) = sight.places(0, "current")
    return place, sight.grid()[place].text


def ahead(place, arrow, steps=1):
    return place[0] + steps * STEPS[arrow][0], place[1] + steps * STEPS[arrow][1]


def sees_dirt(sight):
    return any(at in sight.places(0, "plain") for at in beside(walker(sight)[0]))


claim = claims_of("boj-14503")
claim(
    "{at} is still dirty, so clean it, which makes {n}",
    lambda s, at, count: walker(s)[0] == at and len(s.places(0, "done")) == count - 1,
)
claim(
    "first turn to face {w}.",
    lambda s, way: (
        sees_dirt(s)
        and walker(s)[1] == ARROWS[way] == "^<v>^"["^<v>".index(walker(s.before)[1]) + 1]
    ),
)
claim(
    "{at} lies ahead and is dirty",
    lambda s, at: (
        walker(s)[0] == at == ahead(*walker(s.before)) and at in s.before.places(0, "plain")
    ),
)
claim(
    "back onto {at}",
    lambda s, at: walker(s)[0] == at == ahead(*walker(s.before), -1) and not sees_dirt(s.before),
)
claim("facing {w}.", lambda s, way: walker(s)[1] == ARROWS[way])
claim("The robot is on {at}", lambda s, at: walker(s)[0] == at)
claim(
    "At {at} no neighbour {w} answer is {n}",
    lambda s, at, _, count: (
        walker(s)[0] == at
        and not sees_dirt(s)
        and max(s.numbers(0)) == count
        and ahead(*walker(s.before), -1) in s.places(0, "blocked")
    ),
)


def body(sight):
    return [tuple(map(int, text.split(","))) for text in sight.texts(1)]


def apples(sight):
    return set(sight.places(0, "chosen"))


claim = claims_of("boj-3190")
claim(
    "apple on {at} is eaten, {w} length is {n}",
    lambda s, at, _, length: (
        len(body(s)) == length
        and body(s) == [*body(s.before), at]
        and apples(s.before) - apples(s) == {at}
    ),
)
claim(
    "no apple on {at}",
    lambda s, at: body(s) == [*body(s.before)[1:], at] and apples(s) == apples(s.before),
)
claim(
    "to face {w}.",
    lambda s, way: walker(s)[1] == ARROWS[way] != walker(s.before)[1] and body(s) == body(s.before),
)
claim("the head moves to {at}", lambda s, at: walker(s)[0] == at == ahead(*walker(s.before)))
claim("leaves the board", lambda s: ahead(*walker(s.before)) not in s.grid())
claim("hits the body on {at}", lambda s, at: at in body(s)[1:] and s.places(0, "alert") == [at])
claim("hits the tail, still on {at}", lambda s, at: [at] == body(s)[:1] == s.places(0, "alert"))
claim("so the answer is", lambda s: len(apples(s)) + len(body(s)) - 1 == len(apples(s.earlier[0])))


def dust(sight):
    return {at: int(cell.text or 0) for at, cell in sight.grid().items()}


def gives(sight, share, giver):
    now, before, takers = dust(sight), dust(sight.before), sight.places(0, "frontier")
    changes = {at: now[at] - before[at] for at in now if now[at] != before[at]}
    return changes == dict.fromkeys(takers, share) | {giver: -share * len(takers)}


def blows(sight, _, lost):
    now, before = dust(sight), dust(sight.before)
    had_dust = any(before[at] for at in sight.places(0, "frontier"))
    return had_dust and sum(before.values()) - sum(now.values()) == lost


claim = claims_of("boj-17144")
claim(
    "{at} held {n} {w} gives {n} to each of {n}",
    lambda s, at, held, _, share, count: (
        held // 5 == share and len(s.places(0, "frontier")) == count and gives(s, share, at)
    ),
)
claim("It gives {n} from {at}", gives)
claim("turns a cell {w} and loses {n}", blows)
claim("holds no dust", lambda s: dust(s) == dust(s.before))
claim(
    "Second {n} is over, {w} adds up to {n}",
    lambda s, second, _, total: second == s.case.seconds and sum(s.numbers(0)) == total,
)

claim = claims_of("swea-5653")
claim("no cell is due to breed", lambda s: not s.places(0, "frontier"))
claim("so {n} more appear", lambda s, count: len(s.places(0, "frontier")) == count > 0)
claim(
    "At hour {n} the cells {w} so {n} more",
    lambda s, hour, _, count: hour == 1 or len(s.grid()) - len(s.before.grid()) == count,
)
claim(
    "At hour {n} the dormant {w} #{n} {n}",
    lambda s, hour, _, __, alive: (
        hour == s.case.hours and len(s.grid()) - len(s.places(0, "gone")) == alive
    ),
)


def bricks(sight):
    """Where each brick is that is not bursting."""
    return {c.id: at for at, c in sight.grid().items() if c.role in ("done", "frontier")}


def top_of(sight, column):
    return min((at for at in bricks(sight).values() if at[1] == column), default=None)


def aims(sight, number, column):
    is_listed = sight.numbers(1)[number - 1 :] == [column]
    return is_listed and sight.places(0, "current") == [(0, column)]


def has_just_burst(sight):
    return sight.before.places(0, "alert") and bricks(sight).keys() == bricks(sight.before).keys()


claim = claims_of("swea-5656")
claim("shot {n} in column {n}", aims)
claim("shot {n} goes into column {n}", aims)
claim("fires shot {n} into column {n}", aims)
claim("It counts the bricks left, {n}", lambda s, count: len(bricks(s)) == count)
claim("no more bricks than shots", lambda s: len(bricks(s)) <= s.case.shots)
claim("That column is empty", lambda s: top_of(s, s.numbers(1)[-1]) is None)
claim(
    "highest brick of that column",
    lambda s: s.places(0, "alert") == [top_of(s.before, s.numbers(1)[-1])],
)
claim("remaining bricks fall", lambda s: has_just_burst(s) and bricks(s) != bricks(s.before))
claim("no brick is left in the air", lambda s: has_just_burst(s) and bricks(s) == bricks(s.before))
claim(
    "The shots are spent, {w} is {n}",
    lambda s, _, best: best <= len(bricks(s)) and len(s.numbers(1)) == s.case.shots,
)
claim("the answer is #{n} {n}", lambda s, _, left: len(bricks(s)) == left)


@claim("{n} more burst")
def _(sight, count):
    reaches = [(at, int(sight.before.grid()[at].text)) for at in sight.before.places(0, "alert")]
    in_reach = {
        (row, column)
        for row, column in bricks(sight.before).values()
        for (y, x), power in reaches
        if (y == row or x == column) and abs(y - row) + abs(x - column) < power
    }
    return in_reach == set(sight.places(0, "alert")) and len(in_reach) == count > 0


def reads(sight, text):
    return "".join(sight.texts(0, "current")) == text and text in sight.texts(1, "current")


def is_listed_anew(sight, text):
    is_first = len(sight.texts(1)) == 1  # the frame before may be of another case
    return is_first or sight.texts(1) == [*sight.before.texts(1), text]


claim = claims_of("swea-5658")
claim(
    "reads {w}, one more",
    lambda s, text: reads(s, text) and s.texts(1).count(text) == 1 and is_listed_anew(s, text),
)
claim(
    "reads {w}, which is in the list",
    lambda s, text: reads(s, text) and s.texts(1) == s.before.texts(1),
)
claim("It adds {w} to", lambda s, text: reads(s, text) and is_listed_anew(s, text))
claim("clockwise by one digit", lambda s: s.texts(0)[1:] + s.texts(0)[:1] == s.before.texts(0))
claim(
    "Number {n} from the top is {w}, {w} #{n} {n}",
    lambda s, rank, text, _, __, number: (
        int(text, 16) == number and sorted(s.texts(1), reverse=True)[rank - 1] == text
    ),
)
