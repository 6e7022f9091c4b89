"""A Java file with probes in it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from banrye.languages.compile import compiled
from banrye.languages.instrumenting import (
    Event,
    Instrumenter,
    Scope,
    Spared,
    Variable,
    first_use,
    uses_in,
)
from banrye.languages.java.source import TYPES, has_modifier, tree_of
from banrye.languages.program import Draft, Program
from banrye.languages.syntax import enclosing, field, parts, text, within

if TYPE_CHECKING:
    from tree_sitter import Node

_RECORDER = "banrye.Recorder"
_ZEROES = {"boolean": "false"} | dict.fromkeys(
    ("byte", "char", "double", "float", "int", "long", "short"), "0"
)


def traced(program: Program, spared: Spared) -> Program:
    toolchain, draft = program.toolchain, program.draft
    code = Path(__file__).with_name("Recorder.java").read_text(encoding="utf-8")
    built = compiled(toolchain, Draft(code, "Recorder.java", flags=("-g:none",)))
    classes = {f"banrye/{each.name}": each.read_bytes() for each in sorted(built.glob("*/*.class"))}
    draft = draft._replace(
        text=_Java(tree_of(draft.text), draft.text, spared).instrumented(),
        beside={**draft.beside, **classes},
        flags=(*draft.flags, "-cp", "."),
    )
    return program._replace(draft=draft, folder=compiled(toolchain, draft))


class _Java(Instrumenter):
    functions = ("method_declaration", "constructor_declaration", "lambda_expression")

    def probe(self, event: Event, line: int, variables: Scope) -> str:
        names, values = " ".join(v.name for v in variables), ",".join(v.code for v in variables)
        held = f'{_RECORDER}.on("{event}",{line})?new Object[]{{{values}}}:null'
        return f'{_RECORDER}.at("{names}",{held})'

    def declared(self, node: Node | None) -> list[Variable]:
        if node is None:
            return []
        if node.type == "local_variable_declaration":
            declarators = node.children_by_field_name("declarator")
            return [each for one in declarators for each in _local(one, node)]
        listed = field(node, "parameters")
        parameters = (parts(listed) or [listed]) if listed else [node]
        names = [field(each, "name") or _last_name(each) for each in parameters if each]
        names = [each for each in names if each and text(each) not in ("_", "args")]
        own = ["this"] if _takes_this(node) and not _holds_globals(node) else []
        return [Variable(name, name) for name in (*own, *map(text, names))]

    def frame(self, function: Node) -> tuple[str, str]:
        name = text(field(function, "name")) or "lambda"
        owner = "".join(text(field(each, "name")) for each in enclosing(function, *TYPES)[:1])
        holder = "this" if _takes_this(function) and _holds_globals(function) else "null"
        arguments = f'"{name}",{owner + ".class" if owner else "null"},{holder}'
        unwind = f"catch(Throwable banrye_thrown){{{_RECORDER}.unwind();throw banrye_thrown;}}"
        return f"{_RECORDER}.enter({arguments});try{{", f"}}{unwind}finally{{{_RECORDER}.leave();}}"

    def holder(self, function: Node) -> str | None:
        kind = " ".join(text(field(function, "type")).split()) + text(field(function, "dimensions"))
        return None if kind in ("", "void") else kind

    def visit(self, node: Node, scope: Scope) -> None:
        if node.type != "local_variable_declaration":
            return super().visit(node, scope)
        for each in node.children_by_field_name("declarator"):
            self.descend(each, scope)
            if _needs_a_zero(each, node):  # javac lets a probe read only what surely has a value
                kind = text(field(node, "type")) + text(field(each, "dimensions"))
                self.write(each.end_byte, "=" + _ZEROES.get(kind, "null"))


def _last_name(parameter: Node) -> Node | None:
    return next(reversed(within(parameter, "identifier")), None)


def _local(declarator: Node, declaration: Node) -> list[Variable]:
    name = field(declarator, "name") or declarator
    if field(declarator, "value"):
        return [Variable(text(name), text(name))]
    is_shown = _needs_a_zero(declarator, declaration)
    return [Variable(text(name), text(name), first_use(name, declaration))] if is_shown else []


def _needs_a_zero(declarator: Node, declaration: Node) -> bool:
    """One that is final, or that a lambda takes, may be set only once."""
    if field(declarator, "value") or has_modifier("final", declaration):
        return False
    closures = within(declaration.parent, "lambda_expression", "class_body")
    taken = {text(name) for each in closures for name in uses_in(each)}
    is_in_a_header = declaration.parent and declaration.parent.type == "for_statement"
    return text(field(declarator, "name")) not in taken and not is_in_a_header


def _takes_this(function: Node) -> bool:
    is_member = function.type in ("method_declaration", "constructor_declaration")
    owner = function.parent and function.parent.parent
    return bool(is_member and owner and owner.type in TYPES) and not has_modifier(
        "static", function
    )


def _holds_globals(function: Node) -> bool:
    """The fields of the class that the site runs are used as globals are."""
    methods = {text(field(each, "name")) for each in parts(function.parent)}
    return bool(methods & {"main", "solution"})
