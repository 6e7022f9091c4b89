"""A circular doubly linked list with a cursor."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from banrye.algo.checks import integer

Item = TypeVar("Item")


class _Node(Generic[Item]):
    __slots__ = ("item", "next", "previous")

    def __init__(self, item: Item) -> None:
        self.item = item
        self.previous = self.next = self


class Ring(Generic[Item]):
    """Items in a circle, with a cursor that starts on the first one added.

    The head is the oldest item left, and the tail is the one before it. Reading, moving or
    removing in an empty ring raises ValueError.

    >>> ring = Ring("abcd")
    >>> ring.move(-1), ring.remove(), ring.current, list(ring)
    ('d', 'd', 'a', ['a', 'b', 'c'])
    """

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._head: _Node[Item] | None = None
        self._cursor: _Node[Item] | None = None
        self._size = 0
        for item in items:
            self.add(item)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Item]:
        """The items from head to tail, wherever the cursor is. O(n)."""
        node = self._head
        for _ in range(self._size):
            assert node is not None
            yield node.item
            node = node.next

    def __repr__(self) -> str:
        return f"Ring({list(self)!r})"

    def is_empty(self) -> bool:
        return self._size == 0

    @property
    def current(self) -> Item:
        """The item under the cursor."""
        return self._cursor_node().item

    def add(self, item: Item) -> None:
        """Put `item` after the tail. O(1)."""
        node = _Node(item)
        if self._head is None:
            self._head = self._cursor = node
        else:
            node.previous, node.next = self._head.previous, self._head
            node.previous.next = node.next.previous = node
        self._size += 1

    def next(self) -> Item:
        """Move the cursor forward by one and return the item there. O(1)."""
        self._cursor = self._cursor_node().next
        return self._cursor.item

    def move(self, steps: int) -> Item:
        """Move the cursor forward, or back if `steps` is negative, and return the item there.

        Whole laps are skipped and the shorter way round is taken: O(min(|steps|, n)).
        """
        node = self._cursor_node()
        forward = integer("steps", steps) % self._size
        if forward <= self._size // 2:
            for _ in range(forward):
                node = node.next
        else:
            for _ in range(self._size - forward):
                node = node.previous
        self._cursor = node
        return node.item

    def remove(self) -> Item:
        """Take out and return the item under the cursor, which lands on the next one. O(1)."""
        node = self._cursor_node()
        node.previous.next, node.next.previous = node.next, node.previous
        self._size -= 1
        self._cursor = node.next if self._size else None
        if node is self._head:
            self._head = self._cursor
        return node.item

    def _cursor_node(self) -> _Node[Item]:
        if self._cursor is None:
            raise ValueError("the ring is empty")
        return self._cursor
