from string import ascii_lowercase, ascii_uppercase


def shifted(letter: str, n: int) -> str:
    first = ord("A") if letter.isupper() else ord("a")
    return chr(first + (ord(letter) - first + n) % 26)


def solve(s: str, n: int) -> str:
    return "".join(" " if character == " " else shifted(character, n) for character in s)


def brute(s: str, n: int) -> str:
    """Looks each letter up in a turned alphabet."""
    for alphabet in (ascii_lowercase, ascii_uppercase):
        s = s.translate(str.maketrans(alphabet, alphabet[n:] + alphabet[:n]))
    return s
