"""Values as JSON that keeps their types. Unlike a pickle, reading one can run no code."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

_AS_THEY_ARE = {int, float, str, bool, type(None)}
_MAKERS: dict[str, Callable[..., Any]] = {
    "tuple": lambda *items: items,
    "dict": lambda *pairs: dict(pairs),
    "bytes": lambda text: text.encode("latin-1"),
    "Path": lambda text: Path(text),
}


def packed(value: object) -> bytes:
    return json.dumps(_plain(value), separators=(",", ":")).encode()


def unpacked(content: bytes, records: Iterable[type] = ()) -> Any:
    """`records` are the named tuples and data classes that it may hold. Raises ValueError."""
    makers = _MAKERS | {each.__name__: each for each in records}

    def made(tagged: dict[str, Any]) -> Any:
        ((name, parts),) = tagged.items()
        return makers[name](*parts)

    try:
        return json.loads(content, object_hook=made)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(error) from None


def _plain(value: Any) -> Any:
    """What JSON lacks becomes {the type's name: [its parts]}."""
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, list | tuple):
        items = value if _AS_THEY_ARE.issuperset(map(type, value)) else list(map(_plain, value))
        return items if isinstance(value, list) else {type(value).__name__: items}
    if isinstance(value, dict):
        return {"dict": [list(map(_plain, pair)) for pair in value.items()]}
    if isinstance(value, bytes):
        return {"bytes": [value.decode("latin-1")]}
    if isinstance(value, Path):
        return {"Path": [str(value)]}
    fields = (getattr(value, name) for name in value.__dataclass_fields__)
    return {type(value).__name__: list(map(_plain, fields))}
