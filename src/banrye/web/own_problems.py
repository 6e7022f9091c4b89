"""Problems made on the page. Each is an ordinary problem folder, under `problems` in the data folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from banrye.base.decoding import decode
from banrye.base.errors import UsageError
from banrye.base.home import data_folder, write_atomically
from banrye.base.text import Text, printable
from banrye.problems.catalogue import Entry
from banrye.problems.lookup import Problems
from banrye.problems.own.entry import OwnEntry, is_problem_folder
from banrye.problems.packs.index import Listed
from banrye.problems.problem_file import NAME

PREFIX = "mine-"
_MOST_LETTERS = 40

_UNKNOWN = Text("'{name}' 문제를 찾지 못했습니다.", "There is no problem '{name}'.")


def folders() -> dict[str, Path]:
    """By id."""
    files = sorted((data_folder() / "problems").glob(f"*/{NAME}"))
    return {PREFIX + each.parent.name: each.parent for each in files}


def title_of(problem: str) -> str:
    return problem.removeprefix(PREFIX).replace("_", " ")


def free_folder(title: str) -> Path:
    name = re.sub(r"[^\w+=×!,()-]+", "_", title)[:_MOST_LETTERS].strip("_") or "problem"
    if re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", name):  # Windows keeps these for devices
        name += "_"
    (parent := data_folder() / "problems").mkdir(parents=True, exist_ok=True)
    paths = (parent / (f"{name}_{number}" if number > 1 else name) for number in count(1))
    return next(path for path in paths if not path.exists())


def name_for(problem: str) -> str:
    """What `Problems` finds it by. A request never names a path."""
    if problem.startswith(PREFIX) and problem in (known := folders()):
        return str(known[problem])
    if problem.startswith(PREFIX) or is_problem_folder(problem):
        raise UsageError(_UNKNOWN.fill(name=printable(problem)))
    return problem


@contextmanager
def opened(problems: Problems, problem: str) -> Iterator[Entry | Listed]:
    """Ends the processes that one of the user's own has started meanwhile."""
    found = problems.find(name_for(problem))
    try:
        yield found
    finally:
        if isinstance(found, OwnEntry):
            found.close()


def description_of(problem: str) -> str:
    return decode(_file(problem).read_bytes())


def describe(problem: str, text: str) -> None:
    write_atomically(_file(problem), text.encode())


def _file(problem: str) -> Path:
    if (folder := folders().get(problem)) is None:
        raise UsageError(_UNKNOWN.fill(name=printable(problem)))
    return folder / NAME
