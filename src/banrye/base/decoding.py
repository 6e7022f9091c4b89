"""Bytes to text, however an editor or a shell saved them and whatever the locale."""

from banrye.base.errors import InputError
from banrye.base.text import Text

_WIDE = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_ENCODINGS = ["ascii", "utf_8", "cp949", *_WIDE]  # commonest first
_MOST_MESS = 0.7  # source code is messier than the prose that the default is for
_TEXT = Text("UTF-8, UTF-16, CP949로 저장한 글", "text saved as UTF-8, UTF-16 or CP949")
_OTHER = Text("이진 데이터나 다른 인코딩", "binary data or another encoding")


def decode(data: bytes) -> str:
    """The text of a file, with every line end as "\\n". Raises InputError if it is not text."""
    if data.isascii() and b"\0" not in data:  # which spares a slow import
        return unify_line_ends(data.decode())
    from charset_normalizer import from_bytes

    # A `coding:` line is ignored, since it outlives saving in another encoding.
    fitting = from_bytes(
        data, threshold=_MOST_MESS, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    match = min(fitting, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None:
        raise InputError(1, 1, _TEXT, _OTHER)
    return unify_line_ends(str(match))


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
