"""A JavaScript file as a function to call."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from banrye.base.signature import Parameter, Signature
from banrye.languages.functions import ANY_COUNT, USUAL_CLASS, Function, named, unread
from banrye.languages.left_in import Statement, root_name, without_tests
from banrye.languages.program import Draft
from banrye.languages.syntax import Tree, field, parse, parts, text, within

if TYPE_CHECKING:
    from tree_sitter import Node

HARNESS = "banrye_harness.cjs"
READERS = {"stdin", "readFileSync", "readFile", "readSync", "createReadStream", "createInterface"}
_DECLARED = ("function_declaration", "generator_function_declaration", "class_declaration")
_VALUES = ("arrow_function", "function_expression", "generator_function")
_SCOPES = (*_DECLARED, *_VALUES, "method_definition")
_VARIABLES = ("lexical_declaration", "variable_declaration")
_NAMES = ("identifier", "shorthand_property_identifier")
_ARITHMETIC = {"+", "-", "*", "/", "%", "<", ">", "<=", ">="}


def spelt(signature: Signature) -> str:
    return f"function {signature.name}({', '.join(each.name for each in signature.parameters)})"


def _units(tree: Tree) -> Iterator[Node]:
    """The top-level statements, with each declared variable apart."""
    for top in parts(tree.root):
        yield from parts(top) if top.type in _VARIABLES else [top]


def _definition(unit: Node) -> tuple[str, Node] | None:
    """The name and the code, if it defines a function or a class."""
    if unit.type in _DECLARED:
        return text(field(unit, "name")), unit
    inner = parts(unit)[0] if unit.type == "expression_statement" and parts(unit) else unit
    name = field(inner, "name") or field(inner, "left")
    value = field(inner, "value") or field(inner, "right")
    is_named = name is not None and name.type == "identifier"
    return (text(name), value) if is_named and value and value.type in _VALUES else None


def functions(source: str, name: str) -> list[Function]:
    tree, found = parse("javascript", source), {}
    for own_name, code in filter(None, map(_definition, _units(tree))):
        if code.type != "class_declaration":
            found["", own_name] = _function(tree, own_name, code, "")
        elif own_name == USUAL_CLASS:
            for method in parts(field(code, "body")):
                if (called := text(field(method, "name"))) not in ("", "constructor"):
                    found[own_name, called] = _function(tree, called, method, own_name)
    others = (each for each in _units(tree) if _definition(each) is None)
    is_unsure = any(name in _bound(each) for each in others) or (
        tree.root.has_error and name in tree.words("identifier")
    )
    return [*found.values(), *[unread(name)] * is_unsure]


def _function(tree: Tree, name: str, code: Node, owner: str) -> Function:
    single = field(code, "parameter")
    listed = [single] if single else parts(field(code, "parameters"))
    listed = [each for each in listed if each.type != "rest_pattern"]
    parameters = tuple(Parameter(text(field(each, "left") or each)) for each in listed)
    least = max((n for n, each in enumerate(listed, 1) if _is_needed(each, code)), default=0)
    calls = frozenset(each.lstrip(".") for each in _free(code))
    counts = range(least, ANY_COUNT.stop)
    is_public = name[:1] not in "_#"
    return Function(Signature(name, parameters), tree.line(code), counts, owner, calls, is_public)


def _is_needed(parameter: Node, code: Node) -> bool:
    """Whether the code computes with it, and never looks whether it was given or sets it."""
    uses = [each for each in within(field(code, "body"), *_NAMES) if text(each) == text(parameter)]
    holders = [each.parent for each in uses if each.parent]
    needs = [
        each.type in ("member_expression", "subscript_expression", "for_in_statement")
        or text(field(each, "operator")) in _ARITHMETIC
        for each in holders
    ]
    passes = [each.type in ("arguments", "return_statement") for each in holders]
    is_shadowed = text(parameter) in _inner(field(code, "body"))
    return any(needs) and all(map(max, needs, passes)) and not is_shadowed


def reads_input(source: str) -> bool:
    tree = parse("javascript", source)
    callees = (text(field(each, "function")) for each in tree.all("call_expression"))
    called = {each.rpartition(".")[2] for each in callees}
    return bool(called & READERS) or "stdin" in tree.words("property_identifier")


def calling(draft: Draft, call: Signature) -> Draft:
    owner = next((each.owner for each in named(functions(draft.text, call.name), call)), "")
    harness = Path(__file__).with_name("harness.cjs").read_bytes()
    entry = f"{owner}.{call.name}" if owner else call.name
    draft = draft._replace(entry=entry, beside={**draft.beside, HARNESS: harness})
    statements = list(_statements(parse("javascript", draft.text)))
    readers = READERS | {f".{each}" for each in (*READERS, "argv", "exit")}
    return without_tests(draft, statements, owner or call.name, readers)


def _statements(tree: Tree) -> Iterator[Statement]:
    units = [each for each in _units(tree) if not each.has_error]
    own = {name for name, _ in filter(None, map(_definition, units))}
    variables = {name for each in units for name in _bound(each) if "require(" not in text(each)}
    for unit in units:
        running = within(unit, "call_expression", "new_expression", apart_from=_SCOPES)
        callees = [field(each, "function") or field(each, "constructor") for each in running]
        calls = {text(each) if each and each.type == "identifier" else "" for each in callees}
        inside = within(unit, "call_expression", "assignment_expression")
        assigned = {root_name(text(field(each, "left"))) for each in inside}
        changed = assigned | {root_name(text(field(each, "function"))) for each in inside}
        is_definition = _definition(unit) is not None
        # A variable with no value would be an error after `const`.
        nothing = f"banrye${unit.start_byte} = 0" if unit.type == "variable_declarator" else ";"
        yield Statement(
            tree.line(unit),
            tree.replacing(unit, nothing),
            uses=_free(unit),
            sets=_bound(unit) | (set() if is_definition else assigned & own),
            changes=changed & variables,
            calls=calls,
            is_definition=is_definition,
            is_test=bool(re.match(r"console\.|assert\b", text(unit)) and calls & own),
        )


def _names(target: Node | None) -> set[str]:
    kinds = ("identifier", "shorthand_property_identifier_pattern")
    found = within(target, *kinds, apart_from=("member_expression", "subscript_expression"))
    return {text(each) for each in found if each != field(each.parent, "right")}


def _bound(unit: Node) -> set[str]:
    """What it sets for later statements to see."""
    found = within(
        unit, "variable_declarator", "assignment_expression", *_DECLARED, apart_from=_SCOPES
    )
    lasting = (
        each
        for each in found
        if each == unit or each.parent is None or each.parent.type != "lexical_declaration"
    )
    return {name for each in lasting for name in _names(field(each, "name") or field(each, "left"))}


def _inner(node: Node | None) -> set[str]:
    """The variables and parameters that it declares."""
    found = within(node, "variable_declarator", "for_in_statement", *_SCOPES)
    fields = ("name", "left", "parameter", "parameters")
    return {name for each in found for one in fields for name in _names(field(each, one))}


def _free(node: Node) -> set[str]:
    """The names that it takes from outside, and its properties, each after a dot."""
    assignments = within(node, "assignment_expression")
    targets = {field(each, "left") for each in assignments}
    names = {text(each) for each in within(node, *_NAMES) if each not in targets}
    properties = {f".{text(each)}" for each in within(node, "property_identifier")}
    return (names - _inner(node)) | properties
