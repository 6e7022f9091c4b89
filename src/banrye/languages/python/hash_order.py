"""Whether a source may show the order of a set, which differs from one run of Python to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banrye.languages.syntax import Tree, field, text

if TYPE_CHECKING:
    from tree_sitter import Node

_BLIND_METHODS = {"add", "remove", "discard", "update", "clear"}


def may_show_hash_order(tree: Tree) -> bool:
    """Not if each set is only filled, counted and asked for a member, as a `visited` is."""
    names = tree.all("identifier")
    sets = [*tree.all("set", "set_comprehension"), *filter(_combines_views, tree.all("call"))]
    for name in names:
        if text(name) in ("set", "frozenset", "hash"):
            if (
                name.parent is None
                or field(name.parent, "function") != name
                or text(name) == "hash"
            ):
                return True
            sets.append(name.parent)
    holders = set()
    for each in sets:
        if each.parent and each.parent.type == "assignment" and _is_stored(each.parent):
            holders.add(text(field(each.parent, "left")))
        elif not _is_blind(each):
            return True
    return not all(_is_blind(name) for name in names if text(name) in holders)


def _combines_views(call: Node) -> bool:
    """`a.keys() & b.keys()` is a set. A dictionary by itself keeps its order."""
    is_view = text(field(field(call, "function"), "attribute")) in ("keys", "items")
    operators = ("binary_operator", "augmented_assignment", "assignment")
    return is_view and call.parent is not None and call.parent.type in operators


def _is_stored(assignment: Node) -> bool:
    left, around = field(assignment, "left"), assignment.parent
    return bool(left and left.type == "identifier" and around and around.type != "assignment")


def _is_blind(use: Node) -> bool:
    around = use.parent
    if around is None or around.type in ("comparison_operator", "global_statement"):
        return True
    if around.type == "attribute":
        return text(field(around, "attribute")) in _BLIND_METHODS
    if around.type == "argument_list":
        return text(field(around.parent, "function")) == "len"
    return around.type == "assignment" and field(around, "left") == use
