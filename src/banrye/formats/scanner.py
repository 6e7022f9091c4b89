"""Taking values off an input line by line, and saying exactly where it goes wrong."""

import re
from collections.abc import Callable
from itertools import islice

from banrye.errors import InputError
from banrye.formats.cleaning import heading_at
from banrye.text import Text, plain, printable

_TOKEN = re.compile(r"\S+")
_CELL = re.compile(r"\S")

_END_OF_LINE = Text("줄의 끝", "the end of the line")
_END_OF_INPUT = Text("입력의 끝", "the end of the input")
_FULL_LINE = Text("줄의 끝(이 줄의 값은 {count}개)", "the end of the line after {count} value(s)")
_BINARY = Text("글자가 아닌 이진 데이터", "binary data that is not text")
_HEADING = Text("함께 붙여 넣은 제목 '{heading}'", "the pasted heading '{heading}'")


class Scanner:
    """A cursor over cleaned text.

    Whole lines may be joined or split, as `echo 4 3 5 2 7` has them. That is held as a `doubt`:
    a warning if all else is right, and the likeliest cause if anything later is not.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self.doubt: InputError | None = None
        self._mid_line = False

    def skip_space(self) -> int:
        """The offset of the next value."""
        found = _CELL.search(self.text, self.offset)
        return found.start() if found else len(self.text)

    def line(
        self, count: int, wanted: Callable[[int], Text], packed: bool = False, wraps: bool = False
    ) -> list[str] | str:
        """The next line's `count` values. `wanted` words what value number i should be."""
        start = self.skip_space()
        end = self.text.find("\n", start)
        end = len(self.text) if end < 0 else end
        tokens = self.text[start:end].split(None, count)
        values = "".join(tokens) if packed else tokens
        if len(values) == count:
            self.offset, self._mid_line = end, False
            return values
        for position, value in enumerate(values[:count]):
            is_letter = len(value) == 1 and "A" <= value <= "Z"
            is_stray_word = not (value.lstrip("+-").isdigit() or is_letter)
            if is_stray_word:  # then it is the cause, not the count
                raise self.error_at(self.place(start, position, packed), wanted(position), packed)
        return self._irregular_line(start, end, count, wanted, packed, wraps)

    def finish(self) -> None:
        if self.skip_space() < len(self.text):
            raise self.error_at(self.skip_space(), _END_OF_INPUT)

    def place(self, start: int, position: int, packed: bool = False) -> int:
        """The offset of value number `position`, counting from the one at `start`."""
        values = (_CELL if packed else _TOKEN).finditer(self.text, start)
        return next(islice(values, position, None)).start()

    def error_at(
        self, offset: int, expected: Text, packed: bool = False, found: Text | None = None
    ) -> InputError:
        line_start = self.text.rfind("\n", 0, offset) + 1
        line = self.text.count("\n", 0, offset) + 1
        found = found or self._found_at(offset, packed)
        return InputError(line, offset - line_start + 1, expected, found)

    def _irregular_line(
        self,
        start: int,
        line_end: int,
        count: int,
        wanted: Callable[[int], Text],
        packed: bool,
        wraps: bool,
    ) -> list[str]:
        values, on_line, end, break_at = [], 0, self.offset, self.offset
        for match in islice((_CELL if packed else _TOKEN).finditer(self.text, start), count):
            values.append(match[0])
            end = match.end()
            if end <= line_end:
                on_line, break_at = on_line + 1, end
        if len(values) < count and (wraps or not values):
            raise self.error_at(end, wanted(len(values)), found=_END_OF_INPUT)
        began_mid_line, self.offset = self._mid_line, end
        following = self.skip_space()
        self._mid_line = following < len(self.text) and self.text.find("\n", end, following) < 0
        if on_line == count:
            doubt = self.error_at(following, _FULL_LINE.fill(count=count), packed)
            hopeless = following == end  # a packed row that is too long
        elif wraps:
            return values
        else:
            doubt = self.error_at(break_at, wanted(on_line), found=_END_OF_LINE)
            hopeless = began_mid_line or self._mid_line or len(values) < count
        self.doubt = self.doubt or doubt
        if hopeless:
            raise doubt
        return values

    def _found_at(self, offset: int, packed: bool) -> Text:
        if heading := heading_at(self.text, offset):
            return _HEADING.fill(heading=printable(heading[0].strip()))
        token = self.text[offset : offset + 40].split()[0]
        is_binary_file = "\0" in self.text[:1024]
        if is_binary_file or any(character < " " or character == "\ufffd" for character in token):
            return _BINARY
        return plain(f"'{printable(token[0] if packed else token, limit=24)}'")
