"""The part of a large array that is in use at any time in a run."""

from collections.abc import Collection, Iterable, Sequence

from banrye.debug.trace.values import Items, Value, is_list

Extent = tuple[int | None, ...]  # by depth, how many items to keep, or None for all

_LEAST_CROPPED = 11
_LEAST_SAVED = 4
_INFINITE = 10**6
_DEEPEST = 4


def extent_of(
    history: Sequence[Value], pointed: Collection[tuple[int, ...]], starts_unset: bool
) -> Extent:
    """With `starts_unset`, the first value is whatever the memory held."""
    extent: list[int | None] = []
    pairs = [(value, history[0]) for value in history]  # each list, and the same at the start
    while (pairs := [pair for pair in pairs if is_list(pair[0])]) and len(extent) < _DEEPEST:
        sizes, depth = {value.size for value, _ in pairs}, len(extent)
        seen = len(pairs[0][0].items)
        used = max(
            min(_used(value), _changed(value, first) if starts_unset else seen)
            for value, first in pairs
        )
        used = max(
            [used, 1, *(at[depth] + 1 for at in pointed if depth < len(at) and at[depth] < seen)]
        )
        is_worth_it = (
            len(sizes) == 1 and max(sizes) >= _LEAST_CROPPED and used + _LEAST_SAVED <= seen
        )
        extent.append(used if is_worth_it else None)
        inner = (
            (item, first.items[at] if is_list(first) and at < len(first.items) else None)
            for value, first in pairs
            if value.items and isinstance(value.items[-1], Items)
            for at, item in enumerate(value.items[: extent[-1]])
        )
        pairs = list(dict.fromkeys(inner)) if not starts_unset else list(inner)
    return tuple(extent)


def _used(value: Items) -> int:
    """Up to the last item that is not like the blank ones at the end."""
    items = value.items
    if not items or not (len(items) < value.size or _is_blank(items[-1])):
        return len(items)
    return _after_last(item != items[-1] for item in items)


def _changed(value: Items, first: Value) -> int:
    if not is_list(first):
        return len(value.items)
    return _after_last(a != b for a, b in zip(value.items, first.items, strict=False))


def _after_last(flags: Iterable[bool]) -> int:
    return max((at for at, flag in enumerate(flags, 1) if flag), default=0)


def _is_blank(value: Value) -> bool:
    if isinstance(value, Items):
        return all(map(_is_blank, value.items))
    return not value or (not isinstance(value, str) and (value == -1 or abs(value) >= _INFINITE))


def cropped(value: Value, extent: Extent) -> Value:
    if not (is_list(value) and any(extent)):
        return value
    return value._replace(
        items=tuple(cropped(each, extent[1:]) for each in value.items[: extent[0]])
    )
