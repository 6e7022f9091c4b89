"""A C or C++ file with probes in it."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from banrye.languages.c.preprocessing import preprocessed
from banrye.languages.compile import compiled
from banrye.languages.instrumenting import (
    RETURNED,
    Event,
    Instrumenter,
    Scope,
    Spared,
    Variable,
    first_use,
)
from banrye.languages.program import Program
from banrye.languages.syntax import Tree, enclosing, field, parse, parts, text, within

if TYPE_CHECKING:
    from tree_sitter import Node

_HERE = Path(__file__).parent
_HEADER = "banrye_recorder.h"
_HIGHEST_RANK = 4
_STREAMS = "\nstatic int banrye_flushed = banrye_streams([] { std::cout.flush(); });\n"


def traced(program: Program, spared: Spared) -> Program:
    toolchain, draft = program.toolchain, program.draft
    (before, source), suffix = preprocessed(toolchain, draft), Path(draft.file_name).suffix
    tree, recorder = parse("cpp", source), f"banrye_recorder{suffix}"
    probed = _C(tree, source, spared, is_cpp=suffix != ".c").instrumented()
    has_cout = suffix != ".c" and "cout" in tree.words("identifier")
    beside = {
        _HEADER: (_HERE / "recorder.h").read_bytes(),
        recorder: f'#include "{_HEADER}"\n'.encode() + (_HERE / "recorder.c").read_bytes(),
    }
    draft = draft._replace(
        text=f'#include "{_HEADER}"\n{before}#line 1\n{probed}' + _STREAMS * has_cout,
        beside={**draft.beside, **beside},
        linked_first=(*draft.linked_first, recorder),
        flags=(*draft.flags, "-O0", "-fwrapv"),
    )
    return program._replace(draft=draft, folder=compiled(toolchain, draft))


class _C(Instrumenter):
    """A variable's code is its BANRYE_PLACE."""

    functions = ("function_definition", "lambda_expression")
    landmarks = ("field_declaration_list",)

    def __init__(self, tree: Tree, source: str, spared: Spared, is_cpp: bool) -> None:
        super().__init__(tree, source, spared)
        self._is_cpp = is_cpp
        self._defined = {text(_name_in(each)) for each in tree.all("function_definition")}
        self._writers: dict[str, str] = {}  # in C, by the spelling of a struct's type

    def probe(self, event: Event, line: int, variables: Scope) -> str:
        held = "".join(f'banrye_variable("{each.name}",{each.code}),' for each in variables)
        return f'(!banrye_on("{event}",{line})||({held}banrye_end()))'

    def declared(self, node: Node | None) -> list[Variable]:
        if node is None or node.type not in self.functions:
            return list(self._variables(node)) if node else []
        listed = within(field(node, "declarator"), "parameter_list")[:1]
        return [v for each in listed for one in parts(each) for v in self._variables(one)]

    def frame(self, function: Node) -> tuple[str, str]:
        if "constexpr" in map(text, function.children):
            return "", ""
        name = "".join(text(_name_in(function)).split()).replace('"', "") or "lambda"
        guard = "int banrye_frame __attribute__((cleanup(banrye_leave)))"
        return f'{guard}=banrye_enter("{name}");', ""

    def holder(self, function: Node) -> str | None:
        kind, declarator = text(field(function, "type")), field(function, "declarator")
        is_plain = declarator and declarator.type == "function_declarator"
        is_known = kind not in ("", "void") and "auto" not in kind and "{" not in kind
        return " ".join(kind.split()) if is_plain and is_known else None

    def result(self) -> Variable:
        return Variable("=", self._place(RETURNED, 0, text(field(self.function, "type"))))

    def visit(self, node: Node, scope: Scope) -> None:
        if node.type == "field_declaration_list":
            self._members(node, scope)
        elif node != self.tree.root:
            super().visit(node, scope)
        else:
            for top in parts(node):
                self._top(top)

    def _top(self, node: Node) -> None:
        self.visit(node, [])
        if self.tree.line(node) in self.spared.variables:
            return
        following = node.next_sibling
        end = following.end_byte if following and following.type == ";" else node.end_byte
        kind = node if node.type == "struct_specifier" else field(node, "type")
        if not self._is_cpp and kind and kind.type == "struct_specifier" and field(kind, "body"):
            self._struct_writer(node, kind, end)
        if node.type == "declaration" and not text(node).startswith("extern"):
            variables = self._variables(node, "::" if self._is_cpp else "")
            held = "".join(f'banrye_variable(".{v.name}",{v.code});' for v in variables)
            name = f"banrye_globals_{end}"
            self.write(end, f"static void {name}(void){{{held}}}BANRYE_GLOBAL({name})" * bool(held))

    def _members(self, body: Node, scope: Scope) -> None:
        fields = [each for each in parts(body) if each.type == "field_declaration"]
        own = [v for each in fields if "static" not in text(each) for v in self._variables(each)]
        self.descend(body, [*scope, *own])
        is_unnamed_member = enclosing(body, "field_declaration") and not field(body.parent, "name")
        last_line = self.tree.line(body) + text(body).count("\n")
        if self._is_cpp and not is_unnamed_member and last_line not in self.spared.variables:
            written = "".join(f'banrye_field("{v.name}",{v.code});' for v in own)
            self.write(body.end_byte - 1, f"public:void banrye_fields()const{{{written}}}")

    def _struct_writer(self, node: Node, struct: Node, end: int) -> None:
        names = [f"struct {text(tag)}" for tag in filter(None, [field(struct, "name")])]
        aliases = (
            node.children_by_field_name("declarator") if node.type == "type_definition" else []
        )
        names += [text(each) for each in aliases if text(each).isidentifier()]
        if names:
            members = parts(field(struct, "body"))
            own = [v for each in members for v in self._variables(each, "held->")]
            written = "".join(f'banrye_field("{v.name}",{v.code});' for v in own)
            body = (
                f'const {names[0]}*held=p;if(banrye_open("object",0)){{{written}banrye_close();}}'
            )
            self.write(end, f"static void banrye_struct_{end}(const void*p){{{body}}}")
            self._writers |= dict.fromkeys(names, f"banrye_struct_{end}")

    def _variables(self, node: Node, prefix: str = "") -> Iterator[Variable]:
        if within(node, "bitfield_clause", apart_from=("field_declaration_list",)):
            return
        is_local = node.type == "declaration" and not prefix and node.parent != self.tree.root
        for whole in node.children_by_field_name("declarator"):
            is_raw = is_local and whole.type != "init_declarator" and "static" not in text(node)
            inner, rank, is_pointer = whole, 0, False
            while "declarator" in inner.type and inner.type != "structured_binding_declarator":
                if inner.type == "function_declarator" and not self._is_constructed(node, inner):
                    is_pointer = True
                is_raw &= inner.type != "function_declarator"
                is_pointer |= inner.type in ("pointer_declarator", "parenthesized_declarator")
                rank += inner.type == "array_declarator"
                if (
                    following := field(inner, "declarator") or next(iter(parts(inner)), None)
                ) is None:
                    break
                inner = following
            if is_pointer or rank > _HIGHEST_RANK or (rank and "parameter" in node.type):
                continue  # nothing says how much lies behind it
            kind = field(node, "type")
            is_raw &= (
                bool(kind and kind.type in ("primitive_type", "sized_type_specifier"))
                or not self._is_cpp
            )
            for name in within(
                inner, "identifier", "field_identifier", apart_from=("qualified_identifier",)
            ):
                place = self._place(prefix + text(name), rank, text(kind).partition("{")[0])
                shown_from = first_use(name, node) if is_raw and not rank else 0
                yield Variable(text(name) + "?" * (is_raw and rank > 0), place, shown_from)

    def _is_constructed(self, declaration: Node, declarator: Node) -> bool:
        """The grammar takes `vector<int> a(n)` for a function."""
        arguments = parts(field(declarator, "parameters"))
        is_typed = any(
            within(field(each, "type"), "primitive_type", apart_from=("template_type",))
            for each in arguments
        )
        is_function = text(field(declarator, "declarator")) in self._defined
        return (
            self._is_cpp
            and declaration.type == "declaration"
            and bool(arguments)
            and not (is_typed or is_function)
        )

    def _place(self, code: str, rank: int, kind: str) -> str:
        cell = code + "[0]" * rank
        sizes = [
            f"sizeof({code}{'[0]' * n})" if 0 < rank >= n else "0" for n in range(_HIGHEST_RANK + 1)
        ]
        writer = self._writers.get(" ".join(kind.split()), f"BANRYE_WRITER({cell})")
        return f"&{cell},{writer},{rank},{','.join(sizes)}"


def _name_in(function: Node) -> Node | None:
    declarators = within(field(function, "declarator"), "function_declarator")
    return field(next(iter(declarators), None), "declarator")
