"""`solve`, kept free of click so that it starts quickly."""

import gc
import os
import sys

from banrye.cli import console
from banrye.errors import UsageError
from banrye.formats.cleaning import MAX_INPUT_BYTES, refuse_if_too_large
from banrye.problems.catalogue import Entry, UnknownProblemError, find
from banrye.problems.model import NO_METHOD, Solution
from banrye.text import Text, printable

_UNREADABLE = Text("'{path}' 파일을 읽을 수 없습니다: {why}", "cannot read '{path}': {why}")
_WHY = {
    FileNotFoundError: Text("그런 파일이 없습니다.", "there is no such file."),
    IsADirectoryError: Text("파일이 아니라 폴더입니다.", "it is a folder."),
    PermissionError: Text("읽을 권한이 없습니다.", "permission is denied."),
}
_SOURCE_ENDINGS = (".java", ".py", ".cpp", ".cc", ".c", ".js")
_IS_CODE = Text(
    "여기에는 코드가 아니라 문제의 입력 파일을 주어야 합니다. 코드를 채점하려면 `banrye judge {path}`",
    "FILE is an input to the problem, not code. To judge code: `banrye judge {path}`",
)
_TYPE_IT = Text(
    "입력을 붙여 넣은 뒤, 새 줄에서 {keys}를 누르세요.",
    "Paste the input, then press {keys} on a new line.",
).fill(keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D")


def read_input(path: str | None) -> bytes:
    """A file, or standard input for None and "-". Never more than the size limit allows."""
    if path is None or path == "-":
        if sys.stdin is None:
            return b""
        if sys.stdin.isatty():
            console.tell(_TYPE_IT)
        return sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if path.lower().endswith(_SOURCE_ENDINGS) and os.path.isfile(path):
        raise UsageError(_IS_CODE.fill(path=printable(path)))
    try:
        with open(path, "rb") as file:
            refuse_if_too_large(os.fstat(file.fileno()).st_size)
            return file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        why = _WHY.get(IsADirectoryError if os.path.isdir(path) else type(error), error.strerror)
        raise UsageError(_UNREADABLE.fill(path=printable(path), why=why)) from None


def solve_and_exit_if_plain(arguments: list[str]) -> None:
    """Importing click takes longer than solving, so it is left to do only help and errors."""
    words, names, method, as_json = iter(arguments), [], None, False
    for word in words:
        if word == "--json":
            as_json = True
        elif word == "--method" and (method := next(words, None)):
            continue
        elif word.startswith("-"):
            return
        else:
            names.append(word)
    if len(names) in (1, 2):
        gc.disable()  # nothing here makes cycles worth collecting, or needs tearing down
        print_solution(names[0], names[1] if names[1:] else None, method, as_json)
        os._exit(0)


def print_solution(
    problem: str, path: str | None, method: str | None = None, as_json: bool = False
) -> None:
    problem_id, solution = _solved(problem, path, method)
    for warning in solution.warnings:
        console.warn(warning)
    if as_json:
        console.write_json(
            {
                "problem": problem_id,
                "method": solution.method,
                "answer": solution.output,
                "witness": solution.witness(),
                "warnings": [console.say(warning) for warning in solution.warnings],
            }
        )
    else:
        console.write_exactly(solution.output)


def _solved(problem: str, path: str | None, method: str | None) -> tuple[str, Solution]:
    try:
        entry = find(problem)
    except UnknownProblemError:
        from banrye.cli.outside import find_outside, with_progress
        from banrye.packs.using import solve

        found = find_outside(problem)
        if not isinstance(found, Entry):
            if method not in (None, "reference"):
                raise UsageError(
                    NO_METHOD.fill(name=printable(str(method)), names="reference")
                ) from None
            given = b"" if found.kit.has_no_input else read_input(path)
            return found.id, Solution(
                "reference", with_progress(lambda: solve(found, given)), dict, []
            )
        entry = found
    entry.code.method(method)  # a wrong name is refused before the user types a whole input
    return entry.id, entry.code.solve(read_input(path), method)
