"""The tokens of a text whose format is unknown, and how large that text is."""

import re
from collections.abc import Iterable

from banrye.inputs.formats.values import Size

Lines = list[bytes]

# With a leading zero, or with more digits than 64 bits hold, it is a string of digits.
_DIGITS = rb"(?:0|-?[1-9]\d{0,18})"
_INTEGER = re.compile(_DIGITS)
_WORD = re.compile(rb"(?<!\S)(?!" + _DIGITS + rb"(?!\S))\S+")
_WEIGHTS = bytes.maketrans(b"0123456789", bytes(range(10)))
_SHAPE_OF = dict(zip(b"0123456789- \n", b"0111111111-  ", strict=True))
_SHAPES = bytes(_SHAPE_OF.get(byte, ord("?")) for byte in range(256))
_HEADER_LINES = 3


def integer(token: bytes) -> int | None:
    return int(token) if _INTEGER.fullmatch(token) else None


def lines_of(text: bytes) -> Lines:
    """The lines, each with single spaces between its tokens and none around them."""
    lines = text.removesuffix(b"\n").split(b"\n") if text else []
    stray = (b"\r", b"\t", b"\v", b"\f", b"  ", b" \n", b"\n ")
    if text.strip(b" ") != text or any(each in text for each in stray):
        return [b" ".join(line.split()) for line in lines]
    return lines


def text_of(lines: Iterable[bytes]) -> bytes:
    return b"\n".join(lines) + b"\n"


def width_of(line: bytes) -> int:
    return line.count(b" ") + bool(line)


def size_of_text(text: bytes) -> Size:
    """An integer is one value, and so is each character of anything else.

    >>> tuple(size_of_text(b"2 3\\n101\\n110\\n"))
    (8, 9)
    """
    characters, text = _split_off_digit_grid(text)
    if _may_hold_words(text) and (words := _WORD.findall(text)):
        characters, text = characters + b"".join(words), _WORD.sub(b"", text)
    numbers = text.split()
    magnitude = sum(map(abs, map(int, numbers))) + sum(characters.translate(_WEIGHTS))
    return Size(len(numbers) + len(characters), magnitude)


def _may_hold_words(text: bytes) -> bool:
    """Several times quicker than looking for them, on the usual text of integers alone."""
    shapes = b" " + text.translate(_SHAPES)
    if any(each in shapes for each in (b"?", b" 00", b" 01", b"-0", b"0-", b"1-", b"--", b"- ")):
        return True
    return shapes.endswith(b"-") or b"1" * 20 in shapes.replace(b"0", b"1")


def _split_off_digit_grid(text: bytes) -> tuple[bytes, bytes]:
    """Rows of digits are a grid if the line above them gives their number and their length."""
    for above in range(1, _HEADER_LINES + 1):
        *header, body = text.split(b"\n", above)
        width = body.find(b"\n")
        if width < 3 or not body[:width].isdigit():
            continue
        stated = header[-1].split()
        if b"%d" % width not in stated:
            continue
        grid = re.match(rb"(?:\d{%d}\n)*+" % width, body)
        if grid and b"%d" % (grid.end() // (width + 1)) in stated:
            return grid[0].replace(b"\n", b""), text_of(header) + body[grid.end() :]
    return b"", text
