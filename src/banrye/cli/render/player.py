"""The terminal's step player."""

from rich.console import Console, Group, ScreenContext
from rich.text import Text as Styled

from banrye.base.text import Text
from banrye.cli.console import say
from banrye.cli.render.frames import frame_lines, heading, side_by_side, source_lines, wrapped
from banrye.cli.render.keys import keyboard
from banrye.debug.explain import Trace

WIDTH = 80
_SOURCE_BESIDE_FROM = 140
_SECONDS_A_FRAME = 0.8
STEPS = {
    "right": 1,
    "n": 1,
    "l": 1,
    "enter": 1,
    "left": -1,
    "b": -1,
    "h": -1,
    "page-down": 10,
    "page-up": -10,
}
SCROLLS = {"down": 3, "j": 3, "up": -3, "k": -3}
_MORE_BELOW = Text("... 아래 화살표로 더 보기", "... more below: press down")
_KEYS = Text(
    "<- -> 한 단계  Space 재생  숫자+Enter 이동  Home End  위아래 스크롤  q 종료",
    "<- -> step  Space play  number+Enter jump  Home End  up/down scroll  q quit",
)


def play(out: Console, trace: Trace) -> None:
    last, number, scroll, playing, digits = len(trace.frames) - 1, 0, 0, False, ""
    with keyboard() as read_key, out.screen() as display:
        while True:
            lines = _page(trace, number, out.width, out.height)
            scroll = draw(display, lines, scroll, f"-> {digits}" if digits else say(_KEYS))
            key = read_key(_SECONDS_A_FRAME if playing else None)
            if key in ("q", "escape"):
                return
            if key in ("space", "p"):
                playing, number = not playing, 0 if number == last else number
            elif key is None:
                number += playing
            elif key in SCROLLS:
                scroll += SCROLLS[key]
            elif digits and key in ("enter", "g"):
                number, playing = int(digits) - 1, False
            else:
                number = {"home": 0, "g": 0, "end": last}.get(key, number + STEPS.get(key, 0))
                playing = False
            digits = (digits + key)[-6:] if key and key in "0123456789" else ""
            number = max(min(number, last), 0)
            playing &= number < last


def draw(display: ScreenContext, lines: list[Styled], scroll: int, footer: str) -> int:
    """As many lines as fit from `scroll` on, which is given back within its bounds."""
    room = display.console.height - len(footers := footer.split("\n"))
    scroll = max(min(scroll, len(lines) - room), 0)
    visible = (lines[scroll:] + [Styled()] * room)[:room]
    if any(line.plain.strip() for line in lines[scroll + room :]):
        visible[-1] = Styled(say(_MORE_BELOW), "dim")
    display.update(Group(*visible, *(Styled(each, "reverse", no_wrap=True) for each in footers)))
    return scroll


def _page(trace: Trace, number: int, width: int, height: int) -> list[Styled]:
    narrow = min(width, WIDTH)
    top = [*heading(trace, narrow), Styled()]
    if width >= _SOURCE_BESIDE_FROM:
        source = source_lines(
            trace.source, trace.frames[number].line, width - WIDTH - 4, height // 2 - 2
        )
        picture = [Styled(" " * WIDTH), *top, *frame_lines(trace, number, narrow, context=-1)]
        return side_by_side([picture, list(source)])
    bare = frame_lines(trace, number, narrow, context=0)
    spare = height - 1 - len(top) - len(bare)
    if spare < 0:  # the picture matters more than the legend, which is a scroll away
        return [*bare, Styled(), *top]
    return top + frame_lines(trace, number, narrow, context=spare // 2)


def print_all(trace: Trace) -> None:
    lines = heading(trace, WIDTH)
    for number in range(len(trace.frames)):
        lines += [Styled(), Styled("-" * WIDTH), *frame_lines(trace, number, WIDTH, context=0)]
    answer = trace.answer.splitlines()
    shown = answer if len(answer) <= 64 else [answer[0], "..."]
    lines += [Styled(), Styled(say(Text("답:", "Answer:"))), *wrapped("\n".join(shown), WIDTH)]
    print(*(line.plain.rstrip() for line in lines), sep="\n")
