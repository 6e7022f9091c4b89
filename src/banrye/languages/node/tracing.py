"""A JavaScript file with probes in it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from banrye.languages.compile import compiled
from banrye.languages.instrumenting import Event, Instrumenter, Scope, Spared, Variable
from banrye.languages.program import Program
from banrye.languages.syntax import field, parse, parts, text, within

if TYPE_CHECKING:
    from tree_sitter import Node

_RECORDER = "banrye_recorder"


def traced(program: Program, spared: Spared) -> Program:
    draft, code = program.draft, Path(__file__).with_name("recorder.cjs").read_bytes()
    draft = draft._replace(
        text=_JavaScript(parse("javascript", draft.text), draft.text, spared).instrumented(),
        beside={**draft.beside, f"{_RECORDER}.cjs": code},
    )
    return program._replace(draft=draft, folder=compiled(program.toolchain, draft))


class _JavaScript(Instrumenter):
    functions = (
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_definition",
    )
    lead = ";"

    def probe(self, event: Event, line: int, variables: Scope) -> str:
        return f'(!{_RECORDER}.on("{event}",{line})||{_RECORDER}.at({_readers(variables)}))'

    def declared(self, node: Node | None) -> list[Variable]:
        if node is None or (
            node.parent == self.tree.root
            and node.type.endswith("declaration")
            and node.type not in self.functions
        ):
            return []
        own = [Variable("this", "this")] if node.type == "method_definition" else []
        return own + _bound_by(node)

    def frame(self, function: Node) -> tuple[str, str]:
        name = text(field(function, "name") or field(function.parent, "name"))
        enter = f'{_RECORDER}.enter("{name if name.isidentifier() else "function"}");'
        unwind = f"catch(banrye_thrown){{{_RECORDER}.unwind();throw banrye_thrown}}"
        return enter + "try{", f"}}{unwind}finally{{{_RECORDER}.leave()}}"

    def holder(self, function: Node) -> str | None:
        return "const"

    def visit(self, node: Node, scope: Scope) -> None:
        if node != self.tree.root:
            return super().visit(node, scope)
        statements = [each for each in parts(node) if each.type != "hash_bang_line"]
        while statements and text(statements[0]).startswith(('"use ', "'use ")):
            statements.pop(0)
        tops = [
            v
            for each in statements
            if each.type.endswith("declaration") and each.type not in self.functions
            for v in _bound_by(each)
        ]
        start = (
            f';const {_RECORDER}=require("./{_RECORDER}.cjs");{_RECORDER}.start({_readers(tops)});'
        )
        self.function = node
        self.write(statements[0].start_byte if statements else node.end_byte, start)
        self.sequence(statements, scope)


def _readers(variables: Scope) -> str:
    """Functions, since reading a variable before its declaration throws."""
    return "{" + ",".join(f'"{each.name}":()=>{each.code}' for each in variables) + "}"


def _bound_by(node: Node) -> list[Variable]:
    declarators = (each for each in parts(node) if each.type == "variable_declarator")
    patterns = [field(each, "name") for each in declarators]
    patterns += [field(node, each) for each in ("parameters", "parameter", "left")]
    kinds = "identifier", "shorthand_property_identifier_pattern"
    names = (name for each in patterns for name in within(each, *kinds))
    return [Variable(text(n), text(n)) for n in names if n != field(n.parent, "right")]
