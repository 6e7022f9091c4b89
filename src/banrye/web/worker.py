"""The process behind one job. It reads an order, prints events, and stops when its input closes."""

import json
import os
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from banrye.errors import BanryeError
from banrye.grading.workspace import Workspace
from banrye.judge.one_run import NotCompiledError
from banrye.languages.program import CompileError
from banrye.notes import Note
from banrye.process.cold import Cancelled
from banrye.progress import Progress, Step
from banrye.report import VERDICT_WORDS
from banrye.text import plain
from banrye.web.jobs import event_line
from banrye.web.tasks import KINDS
from banrye.web.wording import for_the_page

_PROGRESS_SECONDS = 0.1
_MOST_OF_A_COMPLAINT = 4000


def main() -> None:
    order, stop = json.loads(sys.stdin.buffer.readline()), threading.Event()
    told_at: dict[Step, float] = {}

    def stop_at_end_of_input() -> None:
        if sys.platform == "win32":  # a pending read would block every DLL that loads meanwhile
            import _winapi
            import msvcrt

            with suppress(OSError):
                while _winapi.PeekNamedPipe(msvcrt.get_osfhandle(0)):
                    time.sleep(0.05)
        else:
            os.read(0, 1)
        stop.set()

    def emit(**event: object) -> None:
        sys.stdout.buffer.write(event_line(**event))
        sys.stdout.buffer.flush()

    def tell(event: Progress) -> None:
        if time.monotonic() - told_at.get(event.step, 0) > _PROGRESS_SECONDS:
            told_at[event.step] = time.monotonic()
            emit(progress=event.text._asdict(), lasts=event.step is Step.SMALL_PASSED)

    def refuse_to_run(complaint: str, notes: Sequence[Note], line: int | None) -> None:
        why = complaint[:_MOST_OF_A_COMPLAINT] or (for_the_page(notes[0].text) if notes else "")
        words = plain("{verdict}\n{why}").fill(verdict=VERDICT_WORDS["CE"], why=why)
        emit(error=words._asdict(), code_line=line)

    threading.Thread(target=stop_at_end_of_input, daemon=True).start()
    try:
        workspace = Workspace(stop=stop)
        result = KINDS[order["kind"]](workspace, order, tell)
        workspace.tidy_up()
        emit(result=result)
    except BanryeError as error:
        emit(error=for_the_page(error.text)._asdict())
    except NotCompiledError as error:
        refuse_to_run(error.report.compiler_message or "", error.report.notes, error.report.line)
    except CompileError as error:
        refuse_to_run(str(error), error.notes, error.line)


if __name__ == "__main__":
    with suppress(Cancelled, KeyboardInterrupt, BrokenPipeError):
        main()
