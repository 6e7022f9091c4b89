"""Shrinking a function's arguments with no format. A validator says which results are inputs."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from banrye.inputs.formats.arguments import as_json
from banrye.inputs.formats.schema import Path
from banrye.inputs.formats.values import Size, held_at, replaced_at
from banrye.inputs.shrink.engine import SMALL, Engine
from banrye.inputs.shrink.moves import try_lower, try_runs


def arguments_in(given: bytes) -> list[Any] | None:
    try:
        return [json.loads(line) for line in given.splitlines() if line.strip()]
    except (ValueError, RecursionError):
        return None


def size_of_json(given: bytes) -> Size:
    leaves = [
        held for _, held in _parts(arguments_in(given)) if not isinstance(held, list) or not held
    ]
    numbers = [int(abs(each)) for each in leaves if type(each) is int]
    letters = "".join(each for each in leaves if isinstance(each, str))
    others = sum(not (isinstance(each, str) and each) for each in leaves)
    return Size(others + len(letters), sum(numbers) + sum(map(ord, letters)))


def shrink_json(engine: Engine[bytes]) -> None:
    def now(path: Path = ()) -> Any:
        return held_at(arguments_in(engine.best), path)

    def offer(arguments: list[Any]) -> bool:
        return engine.offer(
            "".join(as_json(each) + "\n" for each in arguments).encode(errors="replace")
        )

    def cut(path: Path, run: range) -> bool:
        """From this list; else from those as long too, with a count that matches; else a column."""
        arguments, held = now(), now(path)
        alike = [(at, each) for at, each in _parts(arguments) if at and len(at) == len(path)]
        together = arguments
        for at, each in alike:
            if isinstance(each, list | str) and len(each) == len(held):
                together = replaced_at(together, at, _without(each, run))
        counted = [len(held) - len(run) if each == len(held) else each for each in together]
        return any(
            map(offer, (replaced_at(arguments, path, _without(held, run)), together, counted))
        )

    def each_part() -> None:
        for number in range(1, 4 * SMALL):
            path, held = next((p for n, p in enumerate(_parts(now())) if n == number), ((), None))
            if isinstance(held, list | str):
                try_runs(lambda: len(now(path)), partial(cut, path), len(held) // SMALL)  # noqa: B023
            elif type(held) is int:
                try_lower(held, 0, lambda lower: offer(replaced_at(now(), path, lower)))  # noqa: B023
            elif not path:
                return

    engine.repeat([each_part])


def _without(held: Any, run: range) -> Any:
    return held[: run.start] + held[run.stop :]


def _parts(value: Any) -> Iterator[tuple[Path, Any]]:
    """Level by level."""
    parts: list[tuple[Path, Any]] = [((), value)]
    for path, held in parts:
        yield path, held
        if isinstance(held, list):
            parts += [((*path, at), each) for at, each in enumerate(held)]
