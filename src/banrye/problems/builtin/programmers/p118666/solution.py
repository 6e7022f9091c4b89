from collections import Counter

PAIRS = ("RT", "CF", "JM", "AN")


def solve(survey: list[str], choices: list[int]) -> str:
    points = Counter[str]()
    for question, choice in zip(survey, choices, strict=True):
        letter = question[0] if choice < 4 else question[1]
        points[letter] += abs(choice - 4)
    return "".join(pair[0] if points[pair[0]] >= points[pair[1]] else pair[1] for pair in PAIRS)


def brute(survey: list[str], choices: list[int]) -> str:
    """Turns each question to face one way, and compares the mean answer with the middle."""
    result, answered = "", list(zip(survey, choices, strict=True))
    for pair in PAIRS:
        answers = [c if asked == pair else 8 - c for asked, c in answered if pair[0] in asked]
        result += pair[sum(answers) > 4 * len(answers)]
    return result
