"""The confined process in which an own problem's solution.py runs. `solution_file.py` starts it.

`process/conversation.py` has the protocol. A request is a pickle, since it comes from the judge. A reply
is never one, since solution.py could have written it.
"""

import os
import pickle
import traceback
from collections.abc import Iterable, Mapping
from itertools import count
from types import FunctionType
from typing import Any

from banrye.base.home.packing import packed
from banrye.base.signature import parameters_of

FILE_NAME = "solution.py"


class Host:
    def __init__(self) -> None:
        self._names: dict[str, Any] = {"__name__": "solution", "input": _no_input}
        self._notation: tuple[str, str | None] = "", None
        self._sizes: Mapping[str, Any] | None = None

    def load(self, source: str, notation: tuple[str, str | None]) -> dict[str, list[str]]:
        """Each function's parameters."""
        self._notation = notation
        exec(compile(source, FILE_NAME, "exec", dont_inherit=True), self._names)
        functions = {n: held for n, held in self._names.items() if isinstance(held, FunctionType)}
        return {name: list(parameters_of(each)) for name, each in functions.items()}

    def call(self, name: str, arguments: tuple[Any, ...]) -> Any:
        return self._names[name](*arguments)

    def shape(self, name: str, dice: Any) -> tuple[Any, int]:
        """What it makes, and how often it rolled the dice."""
        if self._sizes is None:
            from banrye.inputs.formats.notation import read_notation

            self._sizes = read_notation(*self._notation).layout.sizes
        rolls, roll = count(), dice.fraction
        dice.sizes, dice.fraction = self._sizes, lambda: (next(rolls), roll())[1]
        return self._names[name](dice), next(rolls)

    def reply(self, request: bytes) -> bytes:
        """None and the result; or the line at which it crashed, and why."""
        method, *arguments = pickle.loads(request)
        try:
            return packed([None, _builtin(getattr(self, method)(*arguments))])
        except BaseException as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [each.lineno for each in frames if each.filename == FILE_NAME]
            line = lines[-1] if lines else getattr(error, "lineno", 1)
            return packed([line or 1, f"{type(error).__name__}: {error}"])


def _no_input(prompt: object = "") -> str:
    raise EOFError("solution.py takes its values as arguments. A whole program is a `reference`")


def _builtin(value: Any) -> Any:
    """The same in Python's plainest types. What has none, such as a Decimal, is as it prints."""
    if value is None or type(value) in (int, float, str, bool, bytes):
        return value
    if hasattr(value, "tolist"):  # NumPy's, and array's
        return _builtin(value.tolist())
    if isinstance(value, dict):
        return {_builtin(key): _builtin(held) for key, held in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str):
        items = [each if type(each) is int else _builtin(each) for each in value]
        return tuple(items) if isinstance(value, tuple) else items
    return str(value) if value else ""


def main() -> None:
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        for stream in (0, 1):  # so that solution.py can read and print harmlessly
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        host = Host()
        while size := int.from_bytes(requests.read(4)):
            reply = host.reply(requests.read(size))
            replies.write(len(reply).to_bytes(4) + reply)
            replies.flush()


if __name__ == "__main__":
    main()
