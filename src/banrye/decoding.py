"""Bytes to text, however an editor or a shell saved them and whatever the locale."""

import codecs

_MARKS = (  # UTF-32 first: its little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes) -> str:
    """The text of a file, with every line end as "\\n". Undecodable bytes become U+FFFD."""
    return unify_line_ends(_characters(data))


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # UTF-16 with no mark: ASCII characters put a zero in every other byte.
    even, odd, quarter = data[:400:2].count(0), data[1:400:2].count(0), len(data[:400]) / 4
    if (even > quarter) != (odd > quarter):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    for encoding in ("utf-8", "cp949"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("utf-8", "replace")
