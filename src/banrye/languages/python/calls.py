"""A Python file as a function to call."""

from __future__ import annotations

import builtins
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from banrye.base.signature import Base, Parameter, Signature, ValueType
from banrye.languages.functions import ANY_COUNT, USUAL_CLASS, Function, named, unread
from banrye.languages.left_in import Statement, root_name, without_tests
from banrye.languages.program import Draft
from banrye.languages.python.source import file_uses, imports, tree_of
from banrye.languages.syntax import Tree, enclosing, field, parts, text, within

if TYPE_CHECKING:
    from tree_sitter import Node

HARNESS = "banrye_harness.py"
_BASES: dict[str, Base] = {"int": "int", "float": "double", "bool": "bool", "str": "string"}
_DEFINITIONS = ("function_definition", "class_definition")
_SCOPES = (*_DEFINITIONS, "lambda")
_IMPORTS = ("import_statement", "import_from_statement")
_READERS = {"input", "open", "fileinput", "unittest", "doctest", "pytest", "exit", "quit"}
_READING_ATTRIBUTES = {"stdin", "__stdin__", "argv", "exit", "read_text", "chdir"}
_MAIN_GUARD = r"""\(?(?:__name__==["']__main__["']|["']__main__["']==__name__)\)?"""


def spelt(signature: Signature) -> str:
    return f"def {signature.name}({', '.join(each.name for each in signature.parameters)}):"


def functions(source: str, name: str) -> list[Function]:
    """A later definition replaces an earlier one, as it does when the file runs."""
    tree, found = tree_of(source), {}
    for top in map(_undecorated, parts(tree.root)):
        is_class = top.type == "class_definition" and text(field(top, "name")) == USUAL_CLASS
        for node in parts(field(top, "body")) if is_class else [top]:
            if function := _function(tree, _undecorated(node), USUAL_CLASS * is_class):
                found[function.owner, function.name] = function
    others = (each for each in parts(tree.root) if _undecorated(each).type != "function_definition")
    is_set_otherwise = any(name in _bound(each) for each in others if not _is_lambda(each))
    is_absent = all(each.name != name for each in found.values())
    is_hidden = tree.root.has_error or any(
        field(each, "superclasses") for each in tree.all("class_definition")
    )
    is_unsure = is_set_otherwise or (is_absent and is_hidden and name in tree.words("identifier"))
    return [*found.values(), *[unread(name)] * is_unsure]


def _undecorated(node: Node) -> Node:
    return field(node, "definition") or node


def _assignment(statement: Node) -> Node | None:
    inner = [statement, *parts(statement)[: statement.type == "expression_statement"]][-1]
    return inner if inner.type == "assignment" else None


def _is_lambda(statement: Node) -> bool:
    value = field(_assignment(statement), "right")
    return value is not None and value.type == "lambda"


def _function(tree: Tree, node: Node, owner: str) -> Function | None:
    name, code = field(node, "name"), node
    if _is_lambda(node):
        name, code = field(_assignment(node), "left"), field(_assignment(node), "right") or node
    elif node.type != "function_definition":
        return None
    decorators = [text(each) for each in parts(node.parent) if each.type == "decorator"]
    listed = [each for each in parts(field(code, "parameters")) if text(each) != "/"]
    stars = [at for at, each in enumerate(listed) if text(each).startswith("*")]
    is_open = any(re.match(r"\*\s*\w", text(each)) for each in listed)
    given = listed[bool(owner and "@staticmethod" not in decorators) : min(stars, default=None)]
    least = sum(field(each, "value") is None for each in given)
    counts = range(least, ANY_COUNT.stop if is_open else len(given) + 1)
    if not all(re.search("cache|staticmethod|classmethod", each) for each in decorators):
        counts = ANY_COUNT
    parameters = tuple(
        Parameter(text(within(each, "identifier")[0]), _kind(field(each, "type")))
        for each in given
        if within(each, "identifier")
    )
    signature = Signature(text(name), parameters, _kind(field(code, "return_type")))
    callees = (text(field(each, "function")).rpartition(".")[2] for each in within(code, "call"))
    calls = frozenset({*callees, *_free(code)})
    return Function(signature, tree.line(node), counts, owner, calls, text(name)[:1] != "_")


def _kind(annotation: Node | None) -> ValueType:
    found = re.fullmatch(r"((?:(?:typing\.)?[Ll]ist\[)*)(\w+)\]*", text(annotation).strip("'\""))
    if found is None:
        return ValueType()
    return ValueType(
        _BASES.get(found[2], "any"), found[1].count("[") + (found[2].lower() == "list")
    )


def reads_input(source: str) -> bool:
    """`input = sys.stdin.readline` is a habit, and reads nothing until it is called."""
    tree = tree_of(source)
    readers = set() if "input" in {each.name for each in functions(source, "")} else {"input"}
    for name in tree.all("identifier"):
        if text(name) in ("stdin", "__stdin__") and not enclosing(name, *_IMPORTS):
            alias = next(iter(enclosing(name, "assignment")), None)
            if alias is None or within(alias, "call", apart_from=("lambda",)):
                return True
            readers.add(text(field(alias, "left")))
    for alias in tree.all("assignment"):
        if text(field(alias, "right")) in readers:
            readers.add(text(field(alias, "left")))
    for call in tree.all("call"):
        callee = text(field(call, "function")).lstrip("*")  # the grammar's reading of `*open(0)`
        first = parts(field(call, "arguments"))[:1]
        opens_stdin = callee in ("open", "os.read", "io.FileIO") and [*map(text, first)] == ["0"]
        is_stream = re.fullmatch(r"(\w+)\.(?:read\w*|input)", callee)
        if opens_stdin or (is_stream[1] if is_stream else callee) in (*readers, "fileinput"):
            return True
    return any(use.kind == "read" for use in file_uses(tree))


def calling(draft: Draft, call: Signature) -> Draft:
    owner = next((each.owner for each in named(functions(draft.text, call.name), call)), "")
    harness = Path(__file__).with_name("harness.py").read_bytes()
    entry = f"{owner}.{call.name}" if owner else call.name
    draft = draft._replace(entry=entry, beside={**draft.beside, HARNESS: harness})
    statements = list(_statements(tree_of(draft.text)))
    readers = _READERS | {"stdin"} | {f".{each}" for each in _READING_ATTRIBUTES}
    return without_tests(draft, statements, owner or call.name, readers)


def _statements(tree: Tree) -> Iterator[Statement]:
    tops = [each for each in parts(tree.root) if each.type not in _IMPORTS]
    own = {text(field(each, "name")) for each in tree.all(*_DEFINITIONS)}
    imported = {*imports(tree), *(name for each in tree.all(*_IMPORTS) for name in _bound(each))}
    for node in tops:
        if node.has_error or node.type == "print_statement":  # for the compiler to refuse
            continue
        running = within(node, "call", apart_from=_SCOPES)
        callees = [field(each, "function") for each in running]
        calls = {text(each) if each and each.type == "identifier" else "" for each in callees}
        targets = (
            field(each, "left") for each in within(node, "assignment", "augmented_assignment")
        )
        assigned = {root_name(text(each)) for each in targets}
        changed = assigned | {root_name(text(each)) for each in callees}
        is_shown = node.type == "assert_statement" or re.match(r"p?print\b *\(", text(node))
        is_definition = _undecorated(node).type in _DEFINITIONS or _is_lambda(node)
        yield Statement(
            tree.line(node),
            tree.replacing(node, "(" + "\n" * text(node).count("\n") + ")"),
            uses=_free(node),
            sets=(_bound(node) - imported) | (set() if is_definition else assigned & own),
            changes=changed - set(vars(builtins)) - imported,
            calls=calls,
            is_definition=is_definition,
            is_test=_is_main_guard(node) or bool(is_shown and calls & own),
        )


def _is_main_guard(node: Node) -> bool:
    is_if = node.type == "if_statement" and field(node, "alternative") is None
    return is_if and bool(
        re.fullmatch(_MAIN_GUARD, text(field(node, "condition")).replace(" ", ""))
    )


def _names(target: Node | None) -> set[str]:
    """Those that a target such as `a, (b, c[i])` binds."""
    found = within(target, "identifier", apart_from=("subscript", "attribute", "type"))
    return set(map(text, found))


def _bound(node: Node) -> set[str]:
    """In the scope that it stands in."""
    names = set()
    kinds = ("assignment", "for_statement", "named_expression", "as_pattern", *_IMPORTS)
    for each in within(node, *kinds, *_DEFINITIONS, apart_from=_SCOPES):
        if each.type in _IMPORTS:
            names |= {text(field(n, "alias") or n) for n in each.children_by_field_name("name")}
        else:
            names |= _names(field(each, "left") or field(each, "name") or field(each, "alias"))
    return names


def _free(node: Node) -> set[str]:
    """The names that it takes from outside, and its attributes, each after a dot."""
    names, inner = set(), set()
    for each in within(node, "identifier", *_SCOPES, "for_in_clause", "for_statement"):
        if each.type in ("for_in_clause", "for_statement"):
            inner |= _names(field(each, "left"))
        elif each.type != "identifier":
            listed = (field(one, "name") or one for one in parts(field(each, "parameters")))
            inner = inner.union(*map(_names, listed), _bound(field(each, "body") or each))
        elif each == field(each.parent, "attribute"):
            names.add(f".{text(each)}")
        elif each != field(each.parent, "name") and not _is_target(each):
            names.add(text(each))
    shared = {text(name) for each in within(node, "global_statement") for name in parts(each)}
    is_simple = node.type in ("expression_statement", "assignment")
    return names - (inner - shared) - (set() if is_simple else _bound(node))


def _is_target(name: Node) -> bool:
    node = name
    while node.parent and node.parent.type in ("pattern_list", "tuple_pattern", "list_pattern"):
        node = node.parent
    return bool(
        node.parent and node.parent.type == "assignment" and node == field(node.parent, "left")
    )
