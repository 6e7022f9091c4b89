"""Writing a text again with fewer of the items that one count governs."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, TypeVar

from banrye.inputs.shrink.text.pointers import Renumbering, Tree, pointing_columns, ranked
from banrye.inputs.shrink.text.size import Lines
from banrye.inputs.shrink.text.structure import Count, Outline, Piece, sample_of

Item = TypeVar("Item")

_LINES_FOR_BASE = 2000


class Along(Enum):
    LINES = auto()
    TREE = auto()
    TOKENS = auto()
    CHARACTERS = auto()


class Pointers(Enum):
    """What to do with other values that are no greater than the count."""

    LEAVE = auto()
    CLAMP = auto()
    RANK = auto()
    RENUMBER = auto()
    DROP = auto()  # the records that hold them; lone values are renumbered
    DROP_ONLY = auto()  # and lone values are left


class Extent(NamedTuple):
    piece: Piece
    along: Along


def picked(items: Sequence[Item], kept: Sequence[int], total: int) -> list[Item]:
    """What belongs to the kept ones: two each, or one each, give or take a first."""
    if len(items) == 2 * total:
        return [item for at in kept for item in items[2 * at : 2 * at + 2]]
    if len(items) == total - 1:
        return [items[at - 1] for at in kept[1:]]
    labels = int(len(items) > total)
    return [*items[:labels], *(items[at + labels] for at in kept if at + labels < len(items))]


@dataclass
class Cut:
    lines: Lines
    outline: Outline
    count: Count
    extents: tuple[Extent, ...]
    pointers: Pointers
    which: slice  # of the columns that could be pointers

    def keeping(self, kept: Sequence[int]) -> Lines:
        numbering = Renumbering(self.count.value, kept, self._base)
        bodies, counts = {}, {self.count: len(kept)}
        for piece in self.outline:
            body = self._repointed(piece, self._shortened(piece, numbering), numbering)
            if piece.counter and piece.counter != self.count:
                counts[piece.counter] = piece.counter.value - (len(piece.lines) - len(body))
            bodies[piece.lines.start] = body
        for count, value in counts.items():
            tokens = bodies[count.line][0].split()
            tokens[count.column : count.column + 1] = [b"%d" % value]
            bodies[count.line] = [b" ".join(tokens)]
        lines = self.lines[: self.outline[0].lines.start]
        for body in bodies.values():
            lines += body
        return lines + self.lines[self.outline[-1].lines.stop :]

    @cached_property
    def _base(self) -> int:
        """Items are numbered from 0 if edges or records use 0 and never the count itself."""
        blocks = [piece.lines for piece in self.outline if piece.counter] or [
            self.outline[-1].lines
        ]
        leading = {
            token
            for span in blocks
            for line in self.lines[span.start : span.stop][:_LINES_FOR_BASE]
            for token in (line.split(b" ", 2)[:2] if len(span) > 1 else line.split())
        }
        return int(b"0" not in leading or b"%d" % self.count.value in leading)

    @cached_property
    def _trees(self) -> dict[Piece, Tree]:
        edges = (piece for piece, along in self.extents if along is Along.TREE)
        return {piece: Tree(self._body(piece)) for piece in edges}

    def _body(self, piece: Piece) -> Lines:
        return self.lines[piece.lines.start : piece.lines.stop]

    def _shortened(self, piece: Piece, numbering: Renumbering) -> Lines:
        body, (total, kept, _) = self._body(piece), numbering
        if (piece, Along.TREE) in self.extents:
            return self._trees[piece].contracted(numbering)
        if (piece, Along.LINES) in self.extents:
            body = picked(body, kept, total)
        if (piece, Along.TOKENS) in self.extents:
            body = [b" ".join(picked(line.split(), kept, total)) for line in body]
        if (piece, Along.CHARACTERS) in self.extents:
            body = [bytes(picked(line, kept, total)) for line in body]
        return body

    def _repointed(self, piece: Piece, body: Lines, numbering: Renumbering) -> Lines:
        ways = {along for each, along in self.extents if each == piece}
        if self.pointers is Pointers.LEAVE or ways & {Along.TREE, Along.CHARACTERS}:
            return body
        if self.pointers is Pointers.RANK and ways:
            if Along.TOKENS in ways:
                return [b" ".join(ranked(line.split(), numbering.base)) for line in body]
            return ranked(body, numbering.base)
        drops = self.pointers in (Pointers.DROP, Pointers.DROP_ONLY)
        if (drops and ways) or (self.pointers is Pointers.DROP_ONLY and piece.counter is None):
            return body
        bounds = self.pointers in (Pointers.CLAMP, Pointers.RANK)
        moved = numbering.clamped if bounds else numbering.renumbered
        if piece.counter is None or Along.TOKENS in ways:
            return [b" ".join(map(moved, line.split())) for line in body]
        columns = pointing_columns(sample_of(self.lines, piece.lines), numbering.total)[self.which]
        if not columns:
            return body
        records = []
        for tokens in map(bytes.split, body):
            present = [column for column in columns if column < len(tokens)]
            if not (drops and any(numbering.is_deleted(tokens[column]) for column in present)):
                for column in present:
                    tokens[column] = moved(tokens[column])
                records.append(b" ".join(tokens))
        return records
