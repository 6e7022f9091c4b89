"""The confined process in which an own problem's solution.py runs. `solution_file.py` starts it.

`process/warm.py` has the protocol. A request is a pickle, since it comes from the judge. A reply
is never one, since solution.py could have written it.
"""

import os
import pickle
import struct
import traceback
from collections.abc import Iterable, Mapping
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

    def shape(self, name: str, dice: Any) -> tuple[Any, tuple[int, ...]]:
        """What it makes, and how far the dice have rolled."""
        if self._sizes is None:
            from banrye.inputs.formats.notation import read_notation

            self._sizes = read_notation(*self._notation).layout.sizes
        dice.sizes = self._sizes
        return self._names[name](dice), dice.fraction.__self__.getstate()

    def reply(self, request: bytes) -> bytes:
        method, *arguments = pickle.loads(request)
        try:
            code, output = 0, packed(_builtin(getattr(self, method)(*arguments)))
        except BaseException as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [each.lineno for each in frames if each.filename == FILE_NAME]
            line = lines[-1] if lines else getattr(error, "lineno", 1)
            code, output = 1, packed((line, f"{type(error).__name__}: {error}"))
        return struct.pack(">iII", code, 0, len(output)) + output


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
    orders, answers, nowhere = os.dup(0), os.dup(1), os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    host, folder = Host(), os.path.abspath("..")
    with (
        open(os.path.join(folder, "batch"), "rb", buffering=0) as batch,
        open(os.path.join(folder, "replies"), "ab", buffering=0) as replies,
    ):
        while os.write(answers, b"\x06") and os.read(orders, 1):
            batch.seek(4)  # past the size of the only request
            replies.write(host.reply(batch.readall()))


if __name__ == "__main__":
    main()
