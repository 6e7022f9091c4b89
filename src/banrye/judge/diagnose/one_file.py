"""A file that leans on another of the learner's."""

from contextlib import suppress
from pathlib import Path

from banrye.base.notes import Note
from banrye.base.text import Text, printable
from banrye.languages.program import Missing

_ONE_FILE = Text(
    "'{name}' 코드는 이 파일 밖에 있습니다. 사이트는 파일 하나만 받으니, 필요한 코드를 이 파일 안으로 옮기세요.",
    "'{name}' is outside this file. The site takes one file, so move what you need into this one.",
)
_NOT_FOUND = Text(
    "'{name}' 모듈은 이 파일에도, 설치된 라이브러리에도 없습니다. 사이트는 파일 하나만 받으니, 직접 만든 모듈이라면 이 파일 안으로 옮기세요.",
    "The module '{name}' is neither in this file nor installed. The site takes one file, so if it is your own, move it into this one.",
)


def one_file_notes(path: Path, missing: Missing | None, is_module: bool) -> list[Note]:
    """A compiler's unknown name may be a slip, so it needs a file of that name beside this one."""
    if missing is None:
        return []
    is_beside = False
    with suppress(OSError, ValueError):
        beside = path.with_name(missing.name + path.suffix), path.with_name(missing.name)
        is_beside = path.is_absolute() and any(each.exists() for each in beside)
    if not (missing.is_sure or is_beside or is_module):
        return []
    wording = _ONE_FILE if missing.is_sure or is_beside else _NOT_FOUND
    return [Note("one-file", wording.fill(name=printable(missing.name)), missing.line)]
