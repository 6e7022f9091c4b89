"""What both of the terminal's players do: hold a step, move it by keys, and scroll a page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group, ScreenContext
from rich.text import Text as Styled

from banrye.base.text import Text
from banrye.cli.console import say
from banrye.cli.render.keys import ReadKey, keyboard

QUIT = "q", "escape"
SCROLLS = {"down": 3, "j": 3, "up": -3, "k": -3}
_STEPS = {
    **dict.fromkeys(["right", "n", "l", "enter", "space"], 1),
    **dict.fromkeys(["left", "b", "h"], -1),
    "page-down": 10,
    "page-up": -10,
}
_MORE_BELOW = Text("... 아래 화살표로 더 보기", "... more below: press down")


class Stepper:
    def __init__(self, display: ScreenContext, read_key: ReadKey, count: int) -> None:
        self.at, self.last, self.read_key = 0, count - 1, read_key
        self._display, self._scroll = display, 0

    def go_to(self, step: int) -> None:
        self.at = max(min(step, self.last), 0)

    def follow(self, key: str, is_hidden: Callable[[int], bool] = lambda step: False) -> None:
        """Moves or scrolls, if the key is for that. Stepping passes over hidden steps."""
        self._scroll += SCROLLS.get(key, 0)
        by = _STEPS.get(key, 0)
        self.go_to({"home": 0, "end": self.last}.get(key, self.at + by))
        while by and is_hidden(self.at) and 0 < self.at < self.last:
            self.at += 1 if by > 0 else -1

    def draw(self, lines: list[Styled], footer: str) -> None:
        room = self._display.console.height - len(footers := footer.split("\n"))
        self._scroll = scroll = max(min(self._scroll, len(lines) - room), 0)
        visible = (lines[scroll:] + [Styled()] * room)[:room]
        if any(line.plain.strip() for line in lines[scroll + room :]):
            visible[-1] = Styled(say(_MORE_BELOW), "dim")
        visible += [Styled(each, "reverse", no_wrap=True) for each in footers]
        self._display.update(Group(*visible))


@contextmanager
def stepping(out: Console, count: int) -> Iterator[Stepper]:
    with keyboard() as read_key, out.screen() as display:
        yield Stepper(display, read_key, count)
