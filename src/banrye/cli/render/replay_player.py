"""The terminal's player of a traced run."""

import re
import sys
from collections.abc import Callable, Sequence

from rich.console import Console

from banrye.base.text import Text, printable
from banrye.cli import console
from banrye.cli.console import say
from banrye.cli.render.frames import wrapped
from banrye.cli.render.keys import keyboard
from banrye.cli.render.player import SCROLLS, STEPS, WIDTH, draw
from banrye.cli.render.replay_screen import print_all, step_lines
from banrye.cli.render.screen import screen
from banrye.debug.replay import Replay
from banrye.debug.trace.view import Moment, last_write

_KEYS = Text(
    "<- -> 한 단계  o 호출 건너뛰기  t 다음 반복  f 호출 끝  숫자+Enter 그 줄까지\n"
    "w 값이 바뀐 곳  e 틀린 출력  u 입력 읽기 펼치기  Home End  위아래 스크롤  q 종료",
    "<- -> step  o over  t next turn  f finish call  number+Enter run to line\n"
    "w last write  e wrong output  u unfold input  Home End  up/down scroll  q quit",
)
_WHICH = Text("\n변수나 칸(예: dp[3]): {typed}", "\nVariable or cell, as dp[3]: {typed}")
_TO_LINE = Text("\n이 줄까지: {typed}", "\nRun to line: {typed}")
_NOWHERE = Text("그런 단계는 없습니다: {typed}", "There is no such step: {typed}")


def show_replay(replay: Replay, html: str | None) -> None:
    if html is not None:
        from banrye.cli.render.html_file import save_page
        from banrye.pages.replays import replay_page

        save_page(html, replay_page(replay, console.language()))
    elif sys.stdout.isatty() and not screen().is_dumb_terminal:
        _play(screen(), replay)
    else:
        print_all(replay, WIDTH)


def _play(out: Console, replay: Replay) -> None:
    moments, at, scroll, folds = replay.film.moments, 0, 0, True
    notices = list(replay.notices)
    with keyboard() as read_key, out.screen() as display:

        def shown(footer: Text) -> int:
            told = [line for each in notices for line in wrapped(say(each), out.width, "dim")]
            lines = told + step_lines(replay, at, out.width, out.height - 1 - len(told))
            return draw(display, lines, scroll, say(footer))

        def jump(prompt: Text, typed: str, find: Callable[[str], int | None]) -> int:
            while shown(prompt.fill(typed=printable(typed))) >= 0:
                key = read_key(None) or ""
                if key in ("enter", "escape"):
                    break
                typed = typed[:-1] if key == "left" else typed + key * (len(key) == 1)
            found = find(typed) if key == "enter" and typed else at
            notices[:] = [_NOWHERE.fill(typed=printable(typed))] * (found is None)
            return at if found is None else found

        while True:
            scroll = shown(_KEYS)
            key = read_key(None) or ""
            notices.clear()
            if key in ("q", "escape"):
                return
            if key == "w":
                at = jump(_WHICH, "", lambda typed: _last_write(moments, at, typed))  # noqa: B023
            elif key.isdigit():
                at = jump(_TO_LINE, key, lambda typed: _next_on_line(moments, at, typed))  # noqa: B023
            scroll += SCROLLS.get(key, 0)
            folds ^= key == "u"
            at = _moved(replay, at, key, folds)


def _moved(replay: Replay, at: int, key: str, folds: bool) -> int:
    moments, last = replay.film.moments, len(replay.film.moments) - 1
    if by := STEPS.get(key, key == "space"):
        at = max(min(at + by, last), 0)
        while folds and moments[at].is_folded and 0 < at < last:
            at += 1 if by > 0 else -1
        return at
    wrong = at if replay.wrong_step is None else replay.wrong_step
    return {
        **dict(zip("oft", moments[at].moves, strict=True)),
        "e": wrong,
        "home": 0,
        "end": last,
    }.get(key, at)


def _next_on_line(moments: Sequence[Moment], at: int, typed: str) -> int | None:
    """The next time, or else the first."""
    order = [*range(at + 1, len(moments)), *range(at + 1)]
    return next((each for each in order if str(moments[each].line) == typed), None)


def _last_write(moments: Sequence[Moment], at: int, typed: str) -> int | None:
    """Keys come in lower case."""
    wanted = re.split(r"[\[.]", typed)[0]
    names = sorted(each.name for each in moments[at].variables if each.name.lower() == wanted)
    return last_write(moments, at, names[-1], typed[len(wanted) :]) if names else None
