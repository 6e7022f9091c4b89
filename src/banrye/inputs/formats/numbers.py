"""A million integers from text and back, without a Python object for each."""

from __future__ import annotations

import re
from array import array
from collections.abc import Sequence

from banrye.inputs.formats.spans import Span

BULK = 100_000  # with fewer values, plain Python is done before NumPy loads
_CHUNK = 1 << 18  # bytes handled at a time, which keeps the temporary arrays in cache
_KINDS = bytes(
    ord("0" if c in "0123456789" else " " if c in " \t" else c if c == "-" else "?")
    for c in map(chr, range(256))
)


def parse_in_bulk(text: str, start: int, count: int, allowed: Span) -> array[int] | None:
    """`text[start:]` as integers, or None unless it is `count` ≥ BULK allowed, unsigned ones."""
    if count < BULK or len(text) - start < count or not text.isascii():
        return None
    import numpy as np

    values = array("i")
    while start < len(text) and len(values) <= count:
        end = start + _CHUNK
        while text[end : end + 1].isdigit() and end < start + 2 * _CHUNK:
            end += 1
        chunk, start = text[start:end].encode(), end
        if chunk.translate(None, b"0123456789 \t\n") or text[end : end + 1].isdigit():
            return None
        if not chunk.isspace():
            parsed = np.fromstring(chunk, np.int64, sep=" ")  # saturates, never wraps
            if int(parsed.min()) not in allowed or int(parsed.max()) not in allowed:
                return None
            values.frombytes(parsed.astype(np.intc).tobytes())
    return values if len(values) == count else None


def parse_rows_in_bulk(
    text: str, start: int, shape: tuple[int, int], allowed: Span
) -> list[array[int]] | None:
    """`text[start:]` as rows, or None unless it is a large grid of allowed values, a row a line."""
    height, width = shape
    if height * width < BULK or len(text) - start < height * width or not text.isascii():
        return None
    import numpy as np

    rows: list[array[int]] = []
    for line in re.compile(r"\S[^\n]*").finditer(text, start):
        kinds = line[0].encode().translate(_KINDS)
        if (
            b"?" in kinds
            or kinds.count(b"-") != (b" " + kinds).count(b" -0")
            or len(rows) == height
        ):
            return None
        row = np.fromstring(line[0], np.int64, sep=" ")
        if len(row) != width or int(row.min()) not in allowed or int(row.max()) not in allowed:
            return None
        rows.append(array("i", row.astype(np.intc).tobytes()))
    return rows if len(rows) == height else None


def join_numbers(values: Sequence[int]) -> str:
    """The values as one line, with spaces between them."""
    if len(values) < BULK:
        return " ".join(map(str, values)) + "\n"
    import numpy as np

    numbers = np.asarray(values)
    if numbers.min() < -999 or numbers.max() >= 10**7:
        return " ".join(map(str, values)) + "\n"

    def words(texts: list[bytes]) -> np.typing.NDArray[np.uint32]:
        return np.array(texts, "S4").view(np.uint32)

    # A value is two four-byte words, its thousands and "ddd ", padded with zero bytes.
    heads = words([b""] + [b"%d" % head for head in range(1, 10_000)] + [b"-"])
    tails = words([form % tail for form in (b"%03d ", b"%d ") for tail in range(1000)])
    pieces = []
    for first in range(0, len(numbers), _CHUNK // 8):
        chunk = numbers[first : first + _CHUNK // 8]
        size = np.abs(chunk)
        head = size // 1000
        cells = np.empty((len(chunk), 2), np.uint32)
        cells[:, 1] = tails.take(size - head * 1000 + (head == 0) * 1000)
        cells[:, 0] = heads.take(head - (chunk < 0))
        pieces.append(cells.tobytes().translate(None, b"\0").decode())
    pieces[-1] = pieces[-1][:-1] + "\n"
    return "".join(pieces)
