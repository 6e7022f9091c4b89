import re


def solve(s: str) -> str:
    return " ".join(word[:1].upper() + word[1:].lower() for word in s.split(" "))


def brute(s: str) -> str:
    """Each character by the one before it."""
    return "".join(
        c.upper() if before == " " else c.lower() for before, c in zip(" " + s, s, strict=False)
    )


def digits_start_words(s: str) -> bool:
    return repair_digits_start_words(s)["s"] == s


def repair_digits_start_words(s: str) -> dict[str, str]:
    return {"s": re.sub(r"(?<=\S)\d|\d(?!\S)", "a", s)}
