"""The codes that a value may have. There may be 10^18 of them, so they cannot be iterated over."""

from __future__ import annotations

from typing import Protocol, TypeVar, overload

Item_co = TypeVar("Item_co", covariant=True)

MOST_VALUES = 2_100_000  # in an input that we make


class Indexed(Protocol[Item_co]):
    """A sequence or a span, for code that only ever takes the n-th."""

    def __len__(self) -> int: ...

    def __getitem__(self, at: int, /) -> Item_co: ...


class _Unlisted:
    """Without these, Python would iterate by calling `__getitem__`."""

    __slots__ = ()
    __iter__ = __reversed__ = None


class Span(_Unlisted):
    """Like a rising `range`, but `first` and `last` are the only ways to many of its codes."""

    __slots__ = ("_codes", "start", "step", "stop")

    def __init__(self, start: int, stop: int, step: int = 1) -> None:
        self.start, self.stop, self.step = start, stop, step
        self._codes = range(start, stop, step)

    def __bool__(self) -> bool:
        return self.start < self.stop

    def __len__(self) -> int:
        return len(self._codes)

    def __contains__(self, code: int) -> bool:
        # Not by asking the range, which walks through itself for anything but an int.
        return self.start <= code < self.stop and not (code - self.start) % self.step

    @overload
    def __getitem__(self, at: int, /) -> int: ...

    @overload
    def __getitem__(self, at: slice, /) -> Span: ...

    def __getitem__(self, at: int | slice, /) -> int | Span:
        found = self._codes[at]
        return found if isinstance(found, int) else Span(found.start, found.stop, found.step)

    def first(self, count: int) -> range:
        """All of them, if there are fewer."""
        if not 0 <= count <= MOST_VALUES:
            raise OverflowError(f"{count} codes cannot be listed")
        return self._codes[:count]

    def last(self, count: int) -> range:
        size = len(self.first(count))
        return self._codes[-size:] if size else range(0)

    def following(self, code: int, count: int) -> list[int]:
        """The next few others, going on from the lowest after the highest."""
        higher = self[max((code - self.start) // self.step + 1, 0) :].first(count)
        return [*higher, *(each for each in self.first(count - len(higher)) if each < code)]

    def by_magnitude(self, most: int, nonzero: bool) -> Indexed[int]:
        """Those whose magnitude is at most `most`, smallest first."""
        start, step = self.start, self.step
        near = self._codes[max(-((start + most) // step), 0) : max((most - start) // step + 1, 0)]
        if near.start >= int(nonzero):
            return Span(near.start, near.stop, step)
        return _Alternating(near, nonzero)


class _Alternating(_Unlisted):
    """0, 1, -1, 2, -2 and so on, within a range."""

    def __init__(self, codes: range, nonzero: bool) -> None:
        negative = len(range(codes.start, min(codes.stop, 0), codes.step))
        zeros = int(0 in codes and not nonzero)
        up, down = codes[negative + (0 in codes) :], codes[:negative][::-1]
        self._sides = (down, up) if up and down and -down[0] < up[0] else (up, down)
        self._places = range(-zeros, len(up) + len(down))
        self._paired = min(len(up), len(down))

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int, /) -> int:
        if (at := self._places[index]) < 2 * self._paired:
            return 0 if at < 0 else self._sides[at % 2][at // 2]
        return max(self._sides, key=len)[at - self._paired]
