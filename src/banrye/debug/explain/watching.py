"""Looking into a running method: its variables, and the line of its source that is at work."""

import ast
import linecache
from collections.abc import Iterator, Mapping, Sequence
from types import FrameType
from typing import Any

Place = tuple[str, int]  # a file and a line


class Variables:
    """`Seen`, over the calls between `innermost` and the `boundary` that started the method."""

    def __init__(self, innermost: FrameType, boundary: FrameType) -> None:
        self._innermost, self._boundary = innermost, boundary

    def __getitem__(self, name: str) -> Any:
        for frame in self._frames():
            if name in frame.f_locals:
                return frame.f_locals[name]
        raise KeyError(name)

    def __contains__(self, name: str) -> bool:
        return any(name in frame.f_locals for frame in self._frames())

    def calls(self, function: str) -> Sequence[Mapping[str, Any]]:
        outermost_first = reversed(list(self._frames()))
        return [frame.f_locals for frame in outermost_first if frame.f_code.co_name == function]

    def _frames(self) -> Iterator[FrameType]:
        frame: FrameType | None = self._innermost
        while frame is not None and frame is not self._boundary:
            yield frame
            frame = frame.f_back


class Listing:
    """The functions that reported steps, without the reporting lines themselves."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._index: dict[Place, int] = {}

    def index_of(self, place: Place) -> int:
        """The line at work for a `note` at this place, which is the one before it."""
        if place not in self._index:
            self._add_function_at(*place)
        return self._index[place]

    def _add_function_at(self, file: str, line: int) -> None:
        text = linecache.getlines(file)
        tops = ast.parse("".join(text)).body
        function = next(top for top in reversed(tops) if top.lineno <= line)
        self.lines += [""] if self.lines else []
        at_work = len(self.lines)
        for number in range(function.lineno, (function.end_lineno or line) + 1):
            code = text[number - 1].rstrip()
            if not code.lstrip().startswith("note("):
                at_work = len(self.lines) if code else at_work
                self.lines.append(code)
            self._index[file, number] = at_work
