"""How a language spells the small changes that `locate` tries. The defaults are JavaScript's."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from banrye.languages.syntax import Edit, Tree

if TYPE_CHECKING:
    from tree_sitter import Node


class Spelling(NamedTuple):
    """An empty text is something that the language lacks. In a form, {0} is a variable.

    `widenings` gives the ways to widen a declaration of these names: its edit, then any others.
    """

    grammar: str
    is_typed: bool = False
    is_indented: bool = False  # so it has no braces, semicolons or brackets round a condition
    must_return: bool = False
    negation: str = "!"
    else_if: str = "else if"
    true: str = "true"
    false: str = "false"
    floor_division: str = ""
    absolute: str = "Math.abs"
    wide_type: str = ""
    wide_suffix: str = ""
    zeroing_an_array: str = "{0} = false"
    emptyings: Sequence[str] = ("{0}.clear()",)
    widenings: Callable[[Tree, Node, set[str]], Iterable[Sequence[Edit]]] = lambda *_: ()
    edits_at_once: int = 5000  # that one build can hold
    slowness: int = 1  # of a step, beside compiled code
