"""Lowering the integers of a text and simplifying its strings, with its shape left as it is."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from banrye.inputs.shrink.moves import try_lower, try_runs
from banrye.inputs.shrink.text.pointers import ranked
from banrye.inputs.shrink.text.size import Lines, integer
from banrye.inputs.shrink.text.structure import Outline

Place = tuple[int, int]  # line and column

_RECORD_WIDTH = 6
_FEW = 150


class Lowering:
    def __init__(self, lines: Lines, outline: Outline, offer: Callable[[Lines], bool]) -> None:
        self._rows, self._offer = [line.split() for line in lines], offer
        self._outline = outline
        self._counts = {piece.counter[:2] for piece in outline if piece.counter}
        self._everywhere = self._places(range(len(lines)))

    def together(self) -> None:
        for places in self._groups():
            for floor in (0, 1):
                self._put(places, ranked(self._tokens(places), floor))
            for token in (b"0", b"1"):
                flatten = partial(self._fill_run, places, token)
                try_runs(places.__len__, flatten, shortest=max(2, len(places) // 8))

    def one_by_one(self) -> None:
        for places in self._groups():
            ties = defaultdict(list)
            for place, token in zip(places, self._tokens(places), strict=True):
                ties[token].append(place)
            for token in sorted(ties, key=lambda token: (len(token), token))[:_FEW]:
                if len(ties[token]) > 1:
                    self._lower(ties[token])
        for place in self._everywhere:
            self._lower([place])
        for places in self._groups():
            self._lower_in_step(places)
        self._simplify_strings()

    def in_pairs(self) -> None:
        """Two values whose difference matters go down only together."""
        few = self._everywhere[:16]
        for at, place in enumerate(few):
            for other in few[:at]:
                self._lower_in_step([other, place])

    def _places(self, lines: range) -> list[Place]:
        places = ((line, column) for line in lines for column in range(len(self._rows[line])))
        return [place for place in places if place not in self._counts]

    def _groups(self) -> list[list[Place]]:
        """Values that are likely of one kind: a row, a block, a column of records, or all."""
        groups = []
        for piece in self._outline:
            groups.append(places := self._places(piece.lines))
            if piece.counter and (width := len(self._rows[piece.lines.start])) <= _RECORD_WIDTH:
                groups += [[place for place in places if place[1] == at] for at in range(width)]
        groups += [[place for place in self._everywhere if place[0]], self._everywhere]
        return [group for at, group in enumerate(groups) if group and group not in groups[:at]]

    def _tokens(self, places: Sequence[Place]) -> list[bytes]:
        return [self._rows[line][column] for line, column in places]

    def _put(self, places: Sequence[Place], tokens: Sequence[bytes]) -> bool:
        rows = list(map(list, self._rows))
        for (line, column), token in zip(places, tokens, strict=True):
            rows[line][column] = token
        if accepted := rows != self._rows and self._offer(list(map(b" ".join, rows))):
            self._rows = rows
        return accepted

    def _fill_run(self, places: list[Place], token: bytes, run: range) -> bool:
        return self._put(places[run.start : run.stop], [token] * len(run))

    def _lower(self, places: list[Place]) -> None:
        def set_to(value: int) -> bool:
            return self._put(places, [b"%d" % value] * len(places))

        value = integer(self._tokens(places)[0])
        if value and not any(set_to(low) for low in (0, 1, -1, 2) if abs(low) < abs(value)):
            if value < 0 and set_to(-value - 1):
                value = -value - 1
            try_lower(value, 0, set_to)

    def _lower_in_step(self, places: list[Place]) -> None:
        pairs = zip(places, map(integer, self._tokens(places)), strict=True)
        values = {place: value for place, value in pairs if value}
        if len(values) > 1:
            least = min(values.values(), key=abs)

            def shift(lower: int) -> bool:
                return self._put([*values], [b"%d" % (v - least + lower) for v in values.values()])

            try_lower(least, 0, shift)

    def _simplify_strings(self) -> None:
        # Zeros and ones alone are more often a row of a grid than a number.
        tokens = zip(self._everywhere, self._tokens(self._everywhere), strict=True)
        places = [at for at, t in tokens if integer(t) is None or (t[1:] and not t.strip(b"01"))]
        alphabet = sorted(set(b"".join(self._tokens(places))))
        for old in alphabet:
            for new in _simpler(old, alphabet):
                swap = bytes.maketrans(bytes([old]), bytes([new]))
                if self._put(places, [token.translate(swap) for token in self._tokens(places)]):
                    break
        for place in places:
            length = len(self._tokens([place])[0])
            simplify = partial(self._simplify_run, place, alphabet)
            try_runs(range(length).__len__, simplify, shortest=length // _FEW)

    def _simplify_run(self, place: Place, alphabet: list[int], run: range) -> bool:
        (word,) = self._tokens([place])
        return any(
            self._put([place], [word[: run.start] + bytes([new]) * len(run) + word[run.stop :]])
            for new in _simpler(max(word[run.start : run.stop]), alphabet)
        )


def _simpler(character: int, alphabet: list[int]) -> list[int]:
    """The first few of its own kind, and the first few that the text uses anyway."""
    one = bytes([character])
    kind = b"01" if one.isdigit() else b"abc" if one.islower() else b"ABC" if one.isupper() else b""
    return [new for new in dict.fromkeys([*kind, *alphabet[:3]]) if new < character]
