"""What each English caption claims of its picture. A caption that no claim matches is a fault.

A claim is a phrase with gaps, and a check of the frame and of what fills the gaps: `{n}` is a
number, `{at}` a place as the picture numbers it, and `{w}` any words. It sees only what a learner
sees, never the method's variables.
"""

import re
from collections import defaultdict

CLAIMS = defaultdict(list)
_GAPS = {
    "{n}": (r"(-?\d+)", int),
    "{at}": (r"(\(\d+, \d+\))", lambda text: tuple(map(int, re.findall(r"\d+", text)))),
    "{w}": (r"(.+?)", str),
}


class UnseenError(Exception):
    """A summary skipped the frame before, so a claim of change cannot be checked."""


class Sight:
    """One side of a frame, with the case that it is of and the sights before it."""

    def __init__(self, panels, counters, case, earlier, follows_on):
        self.panels, self.case, self.earlier = panels, case, earlier
        self.counters = {name.en: value for name, value in counters}
        self._follows_on = follows_on

    @property
    def before(self):
        if not self._follows_on:
            raise UnseenError
        return self.earlier[-1]

    def grid(self, number=0):
        panel = self.panels[number]
        first = panel.numbered_from
        return {(cell.row + first, cell.column + first): cell for cell in panel.cells}

    def texts(self, number, *roles):
        return [c.text for c in self.panels[number].cells if not roles or c.role in roles]

    def numbers(self, number, *roles):
        return [int(text) for text in self.texts(number, *roles) if text]

    def places(self, number, *roles):
        return [place for place, cell in self.grid(number).items() if cell.role in roles]


def claims_of(*problems):
    """Gives `claim(phrase, check)`, which is also a decorator."""

    def claim(phrase, check=None):
        if check is None:
            return lambda check: claim(phrase, check)
        pieces = re.split(r"(\{\w+\})", phrase)
        pattern = "".join(_GAPS[p][0] if p in _GAPS else re.escape(p) for p in pieces)
        readers = [_GAPS[piece][1] for piece in pieces if piece in _GAPS]
        for problem in problems:
            CLAIMS[problem].append((re.compile(pattern), readers, check))
        return check

    return claim


def fault_in(problem, words, sight):
    """Why the words are not true of the sight, or None."""
    matched = False
    for pattern, readers, check in CLAIMS[problem]:
        if found := pattern.search(words):
            matched = True
            values = [read(text) for read, text in zip(readers, found.groups(), strict=True)]
            try:
                if not check(sight, *values):
                    return f"untrue: {words}"
            except UnseenError:
                continue
    return None if matched else f"no claim checks: {words}"


def beside(place):
    row, column = place
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
