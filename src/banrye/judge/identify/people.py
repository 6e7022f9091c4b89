"""Whose each file of a study folder is, going by how the folder is laid out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from unicodedata import normalize

from banrye.judge.identify.words import is_filler

_DEPTHS = 4
_NEARLY = 0.8


def people_of(paths: Sequence[PurePath], problems: Sequence[str]) -> list[str]:
    """A name for each of `paths`, which are relative to the folder; "" where none shows.

    People solve the same problems, unlike weeks or levels. So the part of a path that names them is
    the one that most often differs within a problem, and has the fewest values in doing so.
    """

    def overlap(names: list[str]) -> int:
        return len(set(zip(problems, names, strict=True))) - len(set(problems))

    readings = list(_readings(paths, problems))
    if most := max(map(overlap, readings), default=0):
        fitting = (each for each in readings if overlap(each) >= _NEARLY * most)
        return min(fitting, key=lambda names: len(set(names)))
    tops = _folders_at(paths, 0)
    return ["" if is_filler(name.casefold()) or re.search(r"\d", name) else name for name in tops]


def _readings(paths: Sequence[PurePath], problems: Sequence[str]) -> Iterator[list[str]]:
    yield from (_folders_at(paths, depth) for depth in (*range(_DEPTHS), -1))
    words = [re.findall(r"[^\W\d_]+", normalize("NFKC", path.stem)) for path in paths]
    problems_of, files_of = defaultdict(set), defaultdict(list)
    for problem, each in zip(problems, words, strict=True):
        files_of[problem].append(each)
        for word in each:
            problems_of[word].add(problem)
    yield [
        " ".join(
            word
            for word in each
            if not is_filler(word.casefold())
            and (
                len(problems_of[word]) > 1 or not all(word in other for other in files_of[problem])
            )
        )
        for problem, each in zip(problems, words, strict=True)
    ]


def _folders_at(paths: Sequence[PurePath], depth: int) -> list[str]:
    folders = (path.parent.parts for path in paths)
    return [normalize("NFKC", "".join(each[depth:][:1])) for each in folders]
