"""A witness in words."""

from typing import Any

from banrye.base.text import Text, plain
from banrye.problems.catalogue import entries
from banrye.problems.witness import labels_of


def witness_in_words(problem: str | None, witness: dict[str, Any] | None) -> Text | None:
    """Only the keys that the problem has a label for."""
    labels = next((labels_of(entry) for entry in entries() if entry.id == problem), {})
    lines = [
        plain("{name}: {value}").fill(name=labels[key].name, value=labels[key].spell(value))
        for key, value in (witness or {}).items()
        if key in labels and (any(value) if isinstance(value, list) else value is not None)
    ]
    return Text(*map("\n".join, zip(*lines, strict=True))) if lines else None
