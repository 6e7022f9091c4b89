"""The requests that run none of the learner's code, and so are answered at once."""

import base64
from pathlib import Path
from threading import Event
from typing import Any

from banrye.decoding import decode
from banrye.errors import UsageError
from banrye.explain import NotDrawnError, explain
from banrye.formats.editing import board_of, clicked
from banrye.home.settings import load_settings
from banrye.identify.placement import place
from banrye.identify.style import style_of
from banrye.judge.request import source_text
from banrye.judge.saved import Shelf
from banrye.languages.toolbox import Toolbox
from banrye.lookup import Problems
from banrye.packs import queries
from banrye.packs.index import Listed
from banrye.pages.views import trace_view
from banrye.text import Text
from banrye.web.worker import MOST_SAVED

MAX_INPUT_CHARACTERS = 1 << 16
_PREVIEW_BYTES = 1 << 14
_LONG_INPUT = Text(
    "이 화면의 입력은 64 KB까지입니다. 더 큰 입력은 `banrye solve`로 풀 수 있습니다.",
    "The playground takes up to 64 KB. `banrye solve` takes more.",
)
_NO_SUCH_CELL = Text("그런 칸은 없습니다.", "There is no such cell.")


def languages() -> dict[str, str]:
    return {name: each.title for name, each in Toolbox(load_settings(), Event()).languages.items()}


def detect(name: str, code: str, file_base64: str) -> dict[str, Any]:
    """`name` is only a clue: nothing is ever opened by it."""
    if file_base64:
        code = source_text(base64.b64decode(file_base64), name)
    language = Toolbox(load_settings(), Event()).language_of(Path(name), code)
    style = style_of(code, language) if language else "either"
    candidates = place([name], code, Problems(), style).candidates
    found = {"code": code, "language": language and language.name, "problems": candidates}
    return found | {"is_function": style == "function"}


def play(problem: str, given: str, method: str, mistake: str, click: str) -> dict[str, Any]:
    """`click` is "row,column" on the board that the last answer gave, or empty."""
    if len(given) > MAX_INPUT_CHARACTERS:
        raise UsageError(_LONG_INPUT)
    problems = Problems()
    entry = problems.find(problem)
    if isinstance(entry, Listed):
        answer = queries.solve(problems.outside(entry), given.encode())[:MAX_INPUT_CHARACTERS]
        return {"input": given, "answer": answer, "warnings": [], "board": None, "trace": None}
    form = entry.code.format
    case, warnings = form.read(given)
    if click:
        board, (row, column) = board_of(form, case), map(int, click.split(","))
        if not (board and row in range(len(board.cells)) and column in range(len(board.cells[0]))):
            raise UsageError(_NO_SUCH_CELL)
        given = form.write(clicked(form, case, row, column))
        case, warnings = form.read(given)
    try:
        drawn = entry.has("story") and explain(entry, given, method or None, mistake or None)
        trace = trace_view(drawn) if drawn else None
    except NotDrawnError as error:
        trace, warnings = None, [*warnings, error.text]
    board = board_of(form, case)
    return {
        "input": given,
        "answer": entry.code.answer(case)[:MAX_INPUT_CHARACTERS],
        "warnings": [warning._asdict() for warning in warnings],
        "board": board and board._asdict(),
        "trace": trace,
    }


def saved(problem: str) -> list[dict[str, Any]]:
    def start_of(path: Path) -> str:
        try:
            with open(path, "rb") as file:
                return decode(file.read(_PREVIEW_BYTES))
        except (OSError, UsageError):
            return ""

    return [
        {
            "name": each.path.stem,
            "input": start_of(each.path),
            "expected": start_of(each.path.with_suffix(".ans")),
            "truncated": each.size > _PREVIEW_BYTES,
        }
        for each in Shelf(Problems().find(problem).id, "").everything()[:MOST_SAVED]
    ]
