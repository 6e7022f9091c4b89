"""What is to be judged, and how."""

from pathlib import Path
from typing import NamedTuple

from banrye.base.decoding import decode
from banrye.base.errors import InputError
from banrye.base.notes import NotJudgedError
from banrye.base.text import Text
from banrye.judge.grading.workspace import Workspace
from banrye.judge.identify.placement import Placement
from banrye.languages import notebooks
from banrye.languages.language import Language
from banrye.problems.subjects import Subject

MAX_SOURCE_BYTES = 1 << 20

_UNREADABLE = Text("파일을 읽을 수 없습니다({why}).", "The file cannot be read ({why}).")
_NOT_SOURCE = Text(
    "소스 코드가 아닌 것 같습니다(1 MB를 넘거나 이진 파일).",
    "This is no source file: it is binary, or over 1 MB.",
)
_NOT_TEXT = Text(
    "이진 파일이거나, 깨진 글자가 있거나, 읽을 수 없는 인코딩입니다. 소스 코드라면 UTF-8로 다시 저장해 주세요.",
    "It is binary, has broken characters or is in an encoding that we do not read. If it is source code, save it as UTF-8.",
)
_NO_LANGUAGE = Text(
    "확장자로 언어를 알 수 없습니다. --language로 알려 주세요: {names}",
    "The extension names no language. Use --language with one of: {names}",
)


class Request(NamedTuple):
    """How to judge. `subject` and `language` are inferred where they are None."""

    subject: Subject | None = None
    language: Language | None = None
    search_seconds: float = 3
    seed: int = 0
    lanes: int = 1


class Submission(NamedTuple):
    """`problem` is the one asked for, or else those that the path and the header suggest."""

    path: Path
    source: str
    language: Language
    problem: Subject | Placement

    @property
    def certain_problem(self) -> str | None:
        if isinstance(self.problem, Placement):
            return self.problem.candidates[0] if self.problem.certain else None
        return self.problem.id


def read_source(path: Path) -> str:
    try:
        with open(path, "rb") as file:
            return source_text(file.read(_most_bytes(path.name) + 1), path.name)
    except OSError as error:
        raise NotJudgedError("unreadable", _UNREADABLE.fill(why=error.strerror)) from None


def _most_bytes(name: str) -> int:
    return notebooks.MOST_BYTES if notebooks.is_notebook(name) else MAX_SOURCE_BYTES


def source_text(content: bytes, name: str) -> str:
    try:
        source = decode(content) if len(content) <= _most_bytes(name) else None
    except InputError:
        raise NotJudgedError("not-source", _NOT_TEXT) from None
    if source is not None and notebooks.is_notebook(name) and source.lstrip().startswith("{"):
        source = notebooks.code_in(source)
    if source is None or "\0" in source or len(source) > MAX_SOURCE_BYTES:
        raise NotJudgedError("not-source", _NOT_SOURCE)
    return source.removesuffix("\x1a")


def language_of(workspace: Workspace, path: Path, source: str) -> Language:
    if language := workspace.toolbox.language_of(path, source):
        return language
    names = ", ".join(workspace.toolbox.languages)
    raise NotJudgedError("no-language", _NO_LANGUAGE.fill(names=names))
