"""Changes to whole statements: one dropped, added, moved in or out, or declared otherwise."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from banrye.debug.locate.changes import Change
from banrye.debug.locate.variables import DECLARATIONS, FUNCTIONS, NUMBER, Variables
from banrye.languages.syntax import Edit, Tree, enclosing, field, parts, text, within

if TYPE_CHECKING:
    from tree_sitter import Node

_LOOPS = (
    *("for_statement", "while_statement", "do_statement"),
    *("enhanced_for_statement", "for_range_loop", "for_in_statement"),
)
_BLOCKS = ("block", "compound_statement", "statement_block")
_JUMPS = ("break_statement", "continue_statement")
_CHOICES = ("if_statement", "elif_clause", "while_statement")
_FRESH = (
    r"-?[\d.e]+|[Tt]rue|[Ff]alse|\"\"|''|\[\]|\{\}|\w+\(\)|\[\w+\] ?\* ?.*|new .*|\w+\.M.._VALUE"
)
_WIDER = {"int": "long long", "float": "double", "short": "int", "long int": "long long"}
_AMPLE_SIZE = 1_000_010
_WIDER_FORMS = {"d": "%lld", "i": "%lld", "f": "%lf"}


class Statements:
    def __init__(self, tree: Tree, grammar: str, variables: Variables) -> None:
        self._tree, self._grammar, self._variables = tree, grammar, variables
        self._is_python = grammar == "python"

    def changes(self) -> Iterator[Change]:
        ways = {
            self._endings: ("expression_statement", "return_statement", *_JUMPS),
            self._conditions: _CHOICES,
            self._resets: _LOOPS,
            self._indents: ("block",) * self._is_python,
            self._declarations: DECLARATIONS,
            self._sizes: ("array_declarator",),
            self._macros: ("preproc_def",),
        }
        for way, types in ways.items():
            for node in self._tree.all(*types):
                yield from way(node)

    def _change(self, kind: str, node: Node, new: str) -> Change:
        return Change(kind, self._tree.replacing(node, new))

    def _endings(self, node: Node) -> Iterator[Change]:
        old, end = text(node), "" if self._is_python else ";"
        is_in_a_block = node.parent is not None and node.parent.type in _BLOCKS
        is_in_a_loop = any(e.type in _LOOPS for e in enclosing(node, *_LOOPS, *FUNCTIONS)[:1])
        if node.type != "return_statement" or self._grammar != "java" or not parts(node):
            yield self._change(
                "deletion", node, "pass" if self._is_python else "" if is_in_a_block else ";"
            )
        if node.type in _JUMPS or (node.type == "return_statement" and is_in_a_loop):
            for word in ("break", "continue"):
                yield self._change("keyword", node, word + end)
        is_last = not is_in_a_block or parts(node.parent)[-1] == node
        if node.type == "expression_statement" and is_last and enclosing(node, "if_statement"):
            leaving = ["break", "continue"] * is_in_a_loop + self._returns(node)
            for word in leaving:
                both = f"{old}; {word}" if self._is_python else f"{old.rstrip(';')}; {word};"
                yield self._change("break", node, both if is_in_a_block else f"{{ {both} }}")

    def _returns(self, node: Node) -> list[str]:
        for function in enclosing(node, *FUNCTIONS)[:1]:
            if text(field(function, "declarator")).startswith("main"):
                return ["return 0"]
            return ["return"] * (text(field(function, "type")) in ("", "void"))
        return []

    def _conditions(self, node: Node) -> Iterator[Change]:
        if (test := field(node, "condition")) is None or not (self._is_python or parts(test)):
            return
        test = test if self._is_python else parts(test)[-1]
        yield self._change("negation", test, f"{'not ' if self._is_python else '!'}({text(test)})")
        yield self._change("probe", test, "0 == 1")
        if node.type != "while_statement":
            yield self._change("probe", test, "0 == 0")
        word, before = node.children[0], node.prev_named_sibling
        if node.type == "elif_clause" or node.type == "while_statement":
            yield self._change("keyword", word, "if")
        elif (otherwise := node.prev_sibling) and otherwise.type == "else":
            yield Change("keyword", Edit(otherwise.start_byte, word.end_byte, "if"))
        elif before and before.type == "if_statement":
            yield self._change("keyword", word, "elif" if self._is_python else "else if")
        if node.type == "if_statement" and not field(node, "alternative"):
            yield self._change("keyword", word, "while")

    def _resets(self, loop: Node) -> Iterator[Change]:
        """Of what the loop changes: before it, if it is an inner one, and at each turn's start."""
        body = field(loop, "body")
        places = parts(body)[:1] if body and body.type in _BLOCKS else []
        places += [loop] * bool(loop.parent and loop.parent.type in _BLOCKS)
        for place in places:
            gap = "\n" + " " * place.start_point.column if self._is_python else "; "
            for name, each in self._variables.at(place).items():
                writes = rf"\b{name}(?:\[.*\])* *(?:[-+*|]?=(?!=)|\+\+|--|\.(?:add|app|push|ins|off|put))|\+\+{name}\b"
                if re.search(writes, text(body)):
                    for reset in self._fresh(name, each.kind, each.start):
                        yield Change("reset", Edit(place.start_byte, place.start_byte, reset + gap))

    def _fresh(self, name: str, kind: str, start: str) -> list[str]:
        if re.fullmatch(_FRESH, start):
            return [f"{name} = {start}"]
        if kind == NUMBER or kind.startswith("bool"):
            is_list = self._grammar == "cpp" and kind.endswith("[]")
            zero = "0" if kind == NUMBER else "false"
            return [f"memset({name}, 0, sizeof {name})" if is_list else f"{name} = {zero}"]
        if self._grammar == "cpp":
            return [f"{name}.clear()", f"{name} = {{}}", f"memset({name}, 0, sizeof {name})"]
        return [f"{name}.clear()"]

    def _indents(self, block: Node) -> Iterator[Change]:
        """Its last line moved out, and the line after it moved in."""
        owner, last = block.parent, parts(block)[-1:]
        if not (owner and last) or last[0].start_point.row == owner.start_point.row:
            return
        depth = last[0].start_point.column - owner.start_point.column
        if len(parts(block)) > 1:
            yield Change("indent", Edit(last[0].start_byte - depth, last[0].start_byte, ""))
        whole = owner.parent if owner.type.endswith("clause") else owner
        if whole and (following := whole.next_named_sibling):
            yield Change("indent", Edit(following.start_byte, following.start_byte, " " * depth))

    def _declarations(self, node: Node) -> Iterator[Change]:
        declarators, kind = node.children_by_field_name("declarator"), field(node, "type")
        names = {text(name) for each in declarators for name in within(each, "identifier")[:1]}
        if self._grammar == "java":
            if kind and re.search(r"\b(?:int|Integer)\b", text(kind)):
                yield self._widened_in_java(node, names)
            return
        for inner in within(
            kind, "primitive_type", "sized_type_specifier", apart_from=("sized_type_specifier",)
        )[:1]:
            if text(inner) in _WIDER and "main" not in names:
                forms = tuple(self._formats_of(names, "f" if text(inner) == "float" else "di"))
                yield Change("type", self._tree.replacing(inner, _WIDER[text(inner)]), forms)
        if (
            enclosing(node, *FUNCTIONS)
            and kind
            and kind.type.endswith(("primitive_type", "specifier"))
        ):
            for each in declarators:
                if each.type in ("identifier", "array_declarator"):
                    zero = "0" if each.type == "identifier" else "{0}"
                    yield self._change("reset", each, f"{text(each)} = {zero}")

    def _widened_in_java(self, node: Node, names: set[str]) -> Change:
        def widened(part: Node) -> Edit:
            new = re.sub(r"\bint\b(?!\))", "long", text(part)).replace("<Integer>", "<Long>")
            return self._tree.replacing(part, new)

        made = (
            widened(value)
            for each in self._tree.all("assignment_expression")
            if text(field(each, "left")) in names and (value := field(each, "right"))
            if text(value).startswith("new int")
        )
        return Change("type", widened(node), tuple(made))

    def _formats_of(self, names: set[str], letters: str) -> Iterator[Edit]:
        for call in self._tree.all("call_expression"):
            arguments = parts(field(call, "arguments"))
            if text(field(call, "function")) in ("scanf", "printf") and arguments:
                forms = re.finditer(rb"%[^a-zA-Z%*]*l*([a-z])", arguments[0].text or b"")
                for form, given in zip(forms, arguments[1:], strict=False):
                    used = set(re.findall(r"\w+", re.sub(r"\[.*\]", "", text(given))))
                    if used & names and form[0].decode() in [f"%{each}" for each in letters]:
                        start, end = (arguments[0].start_byte + at for at in form.span())
                        yield Edit(start, end, _WIDER_FORMS[form[1].decode()])

    def _sizes(self, node: Node) -> Iterator[Change]:
        if size := field(node, "size"):
            old = text(size)
            sizes = [f"{old} + 2"]
            if old.isdigit():
                sizes = [f"{int(old) + 2}", f"{int(old) * 10 + 10}"]
                sizes += [f"{_AMPLE_SIZE}"] * (int(old) * 10 < _AMPLE_SIZE)
            for new in sizes:
                yield self._change("size", size, new)

    def _macros(self, node: Node) -> Iterator[Change]:
        if (value := field(node, "value")) and (old := text(value).strip()).isdigit():
            for kind, new in (
                ("size", int(old) * 10 + 10),
                *(("constant", int(old) + n) for n in (1, -1)),
            ):
                yield Change(kind, Edit(value.start_byte, value.start_byte + len(old), str(new)))
