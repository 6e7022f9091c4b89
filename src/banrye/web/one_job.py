"""One job inside its worker: its progress, and then its result or its error."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from banrye.base.errors import BanryeError
from banrye.base.notes import Note
from banrye.base.progress import Progress, Step
from banrye.base.text import plain
from banrye.judge.grading.workspace import Workspace
from banrye.judge.one_run import NotCompiledError
from banrye.judge.report import VERDICT_WORDS
from banrye.languages.program import CompileError
from banrye.web.events import error_event
from banrye.web.tasks import KINDS, Order
from banrye.web.wording import for_the_page

_PROGRESS_SECONDS = 0.1
_MOST_OF_A_COMPLAINT = 4000


def run_job(order: Order, emit: Callable[[dict[str, Any]], None]) -> dict[str, Any]:
    """Its last event. Those before it go to `emit`."""
    told_at: dict[Step, float] = {}

    def on_progress(event: Progress) -> None:
        if time.monotonic() - told_at.get(event.step, 0) > _PROGRESS_SECONDS:
            told_at[event.step] = time.monotonic()
            emit({"progress": event.text._asdict(), "lasts": event.step is Step.SMALL_PASSED})

    try:
        workspace = Workspace()
        result = KINDS[order["kind"]](workspace, order, on_progress)
        workspace.tidy_up()
    except (BanryeError, MemoryError) as error:
        return error_event(error)
    except NotCompiledError as error:
        report = error.report
        return _not_compiled(report.compiler_message or "", report.notes, report.line)
    except CompileError as error:
        return _not_compiled(str(error), error.notes, error.line)
    return {"result": result}


def _not_compiled(complaint: str, notes: Sequence[Note], line: int | None) -> dict[str, Any]:
    why = complaint[:_MOST_OF_A_COMPLAINT] or (for_the_page(notes[0].text) if notes else "")
    words = plain("{verdict}\n{why}").fill(verdict=VERDICT_WORDS["CE"], why=why)
    return {"error": words._asdict(), "code_line": line}
