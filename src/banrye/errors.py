"""The failures that a user is told about in words, not by a traceback."""

from banrye.text import Text

NO_SUCH_PATH = Text("'{path}' 파일이나 폴더가 없습니다.", "there is no file or folder '{path}'.")
_AT_PLACE = Text(
    "{line}번째 줄 {column}번째 글자: {expected:이} 와야 하는데 {found:이} 나왔습니다.",
    "line {line}, column {column}: expected {expected}, found {found}.",
)


class BanryeError(Exception):
    """`str()` gives the English message, and `text` holds both languages."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


class UsageError(BanryeError, ValueError):
    """The request is wrong: an unknown problem or method, a missing file."""


class MachineError(BanryeError):
    """The machine or banrye itself is at fault, never the user."""


class InputError(UsageError):
    """An input breaks its problem's format. `line` and `column` count from 1."""

    def __init__(self, line: int, column: int, expected: Text, found: Text) -> None:
        super().__init__(_AT_PLACE.fill(line=line, column=column, expected=expected, found=found))
        self.line, self.column = line, column
