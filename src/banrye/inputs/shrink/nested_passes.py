"""Passes over what lies inside a field: lists with a length of their own, strings and options."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, islice

from banrye.inputs.formats.fitting import least
from banrye.inputs.formats.leaves import InvalidError
from banrye.inputs.formats.schema import (
    Codes,
    Field,
    Fields,
    List,
    Node,
    OneOf,
    Path,
    is_string,
    nodes_in,
)
from banrye.inputs.formats.values import held_at, places, replaced_at
from banrye.inputs.shrink.engine import SMALL
from banrye.inputs.shrink.moves import try_runs

Place = tuple[str, Path]  # a field, and the way into it


class NestedPasses:
    def __init__(
        self,
        fields: Sequence[Field],
        codes: Callable[[], Fields],
        attempt: Callable[[Fields], bool],
    ) -> None:
        self._fields, self._codes, self._attempt = fields, codes, attempt

    def delete_runs(self) -> None:
        """Outer lists first. Each look at the places is fresh, since a deletion moves them."""
        for number in range(SMALL):
            if (found := next(islice(self._own_lists(), number, None), None)) is None:
                return
            length = partial(self._length, found[0])
            for pieces in (32, 20 * SMALL):
                try_runs(length, partial(self._delete, *found), shortest=length() // pieces)

    def delete_pairs(self) -> None:
        """Such as a bracket and the one that closes it, or an arrival and its departure."""
        for place, node in list(self._own_lists()):
            for first, second in combinations(range(min(self._length(place), 30)), 2):
                held = self._held(place)
                if self._put(
                    place, node, [e for at, e in enumerate(held) if at not in (first, second)]
                ):
                    return

    def simplify(self) -> None:
        """An earlier option in place of a later one, and every copy of a string changed at once."""
        copies: dict[tuple[int, ...], list[Place]] = {}
        for place, node, held in list(self._places()):
            if is_string(node):
                copies.setdefault(tuple(held), []).append(place)
            elif isinstance(node, OneOf) and self._try_options(place, node, held[0]):
                return
        for string, spots in copies.items():
            for simpler in _simpler(string) if len(spots) > 1 else ():
                codes = dict(self._codes())
                for name, path in spots:
                    codes[name] = replaced_at(codes[name], path, simpler)
                if self._attempt(codes):
                    return

    def _try_options(self, place: Place, node: OneOf, now: int) -> bool:
        for number, option in enumerate(node.options):
            with suppress(InvalidError):
                if number != now and option.needs <= self._codes().keys():
                    if self._put(place, node, (number, least(option, dict(self._codes())))):
                        return True
        return False

    def _places(self) -> Iterator[tuple[Place, Node, Codes]]:
        for name, outer in self._fields:
            for path, node, held in places(outer, self._codes()[name]):
                yield (name, path), node, held

    def _own_lists(self) -> Iterator[tuple[Place, List]]:
        def is_own(node: Node) -> bool:
            return isinstance(node, List) and (not node.is_exact or self._is_counted_nearby(node))

        if any(is_own(node) for field in self._fields for node in nodes_in(field.node)):
            yield from ((at, n) for at, n, _ in self._places() if isinstance(n, List) and is_own(n))

    def _is_counted_nearby(self, node: List) -> bool:
        return node.axis is not None and node.axis not in self._codes() and node.axis[0] != "_"

    def _held(self, place: Place) -> Codes:
        return held_at(self._codes()[place[0]], place[1])

    def _length(self, place: Place) -> int:
        with suppress(IndexError, TypeError):  # a repair may have changed what holds it
            return len(self._held(place))
        return 0

    def _delete(self, place: Place, node: List, run: range) -> bool:
        held = self._held(place)
        return self._put(place, node, [*held[: run.start], *held[run.stop :]])

    def _put(self, place: Place, node: Node, new: Codes) -> bool:
        (name, path), codes = place, self._codes()
        outer = dict(self._fields)[name]
        if path and (path, node) not in (each[:2] for each in places(outer, codes[name])):
            return False  # a repair has put something else there
        changed = replaced_at(codes[name], path, new)
        if isinstance(node, List) and self._is_counted_nearby(node):
            for at, record, _ in places(outer, codes[name]):
                names = [field.name for field in getattr(record, "fields", ())]
                if path[: len(at)] == at and node.axis in names:
                    changed = replaced_at(changed, (*at, names.index(node.axis)), len(new))
        return self._attempt(codes | {name: changed})


def _simpler(string: tuple[int, ...]) -> Iterator[list[int]]:
    yield from ([*string[:at], *string[at + 1 :]] for at in range(len(string)))
    for at, code in enumerate(string):
        yield from ([*string[:at], lower, *string[at + 1 :]] for lower in range(min(code, 4)))
