from banrye.inputs.formats.dice import Dice

Scores = tuple[int, int, int]
GRADES = ["A+", "A0", "A-", "B+", "B0", "B-", "C+", "C0", "C-", "D0"]


def total(scores: Scores) -> int:
    midterm, final, homework = scores
    return 35 * midterm + 45 * final + 20 * homework  # in hundredths, to stay exact


def solve(n: int, k: int, students: list[Scores]) -> str:
    ahead = sum(total(other) > total(students[k - 1]) for other in students)
    return GRADES[ahead // (n // 10)]


def brute(n: int, k: int, students: list[Scores]) -> str:
    """Hands out all the grades, from the bottom up."""
    order = sorted((0.35 * a + 0.45 * b + 0.2 * c, at) for at, (a, b, c) in enumerate(students, 1))
    grades = [letter + sign for letter in "ABC" for sign in "+0-"] + ["D0"]
    pile = [grade for grade in grades for _ in range(n // 10)]
    return {at: pile.pop() for _, at in order}[k]


def no_tie(k: int, students: list[Scores]) -> bool:
    return list(map(total, students)).count(total(students[k - 1])) == 1


def repair_no_tie(k: int, students: list[Scores]) -> dict[str, list[Scores]]:
    mended = [
        (a, b, abs(c - 1)) if at != k and total((a, b, c)) == total(students[k - 1]) else (a, b, c)
        for at, (a, b, c) in enumerate(students, 1)
    ]
    return {"students": mended}


def shape_close(dice: Dice) -> dict[str, list[Scores]]:
    """The weights and the fractions decide."""
    low = dice.between(50, 90)
    marks = range(low, low + 11)
    n = dice.size("N")
    return {"students": [(dice.pick(marks), dice.pick(marks), dice.pick(marks)) for _ in range(n)]}
