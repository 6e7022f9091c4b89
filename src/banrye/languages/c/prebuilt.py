"""What is compiled once, and not again with every program: headers, and our own sources."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from banrye.base.decoding import decode
from banrye.languages.c.zig import is_zig
from banrye.languages.compile import beside_builds
from banrye.languages.program import Draft, Shortcut, Toolchain

TESTLIB = "testlib.h"
_LEADING = "banrye_leading.h"
_SELF_CONTAINED = ("fork_server.c", "fork_server.cpp", "banrye_io.cpp")
_FOR_A_VARIANT = ("-O", "-g", "-f", "-std", "-D_GLIBCXX", "-D_LIBCPP_HARDENING")
# What may stand in a leading block. A backslash would carry a comment on to the next line.
_LEADING_LINE = re.compile(
    r"\s+|//[^\r\n\\]*\n|/\*[^\\]*?\*/"
    r"|(#[ \t]*include[ \t]*<[\w./+]+>|#define _CRT_\w+)(?=[ \t]*(?:\n|//))"
)
_ELSEWHERE = "__attribute__((gnu_inline)) inline"  # never compiled: calls go to the library

# tree-sitter cannot read testlib, whose conditionals cut across declarations. Its layout is
# regular instead: what is outside every class starts, and ends, in the first column.
_FUNCTION = re.compile(
    r"(?m)^(?P<specialised>template<>\n(?:(?:#|__attribute__).*\n)*)?"
    r"(?P<head>(?!class |struct |\w+:\n|__attribute__|__declspec)"
    r"[A-Za-z_][^;{}#(]*\([^;{}]*\)(?: const| [A-Z_]+)?)\s\{\n(?s:.*?)^\}$"
)
_AFTER_TEMPLATE = re.compile(r"(?m)^template.*\n(?:(?:#|__attribute__).*\n)*\Z")
_SOLE_INSTANCE = re.compile(r"(?m)^(?:class|struct) (\w+) \{\n(?:(?!\}).*\n)*\}(?= \w+;$)")
_VARIABLE = re.compile(
    r"(?m)^(?!static|extern|typedef|using|class|struct)(?P<type>[A-Za-z_][^=\n]*? )"
    r"(?P<name>[A-Za-z_][\w:]*)(?: = .*)?;$"
)


def shortcuts(toolchain: Toolchain, draft: Draft) -> Iterator[Shortcut]:
    if "-o" not in toolchain.language.compile or is_zig(
        toolchain.language
    ):  # zig has its own cache
        return
    if "-include" in draft.flags or draft.parts:  # a header of ours would have to come first
        return
    for name in (each for each in draft.linked_first if each in _SELF_CONTAINED):
        plain = [flag for flag in draft.flags if not flag.startswith(_FOR_A_VARIANT)]
        part = Draft(decode(draft.beside[name]), name, flags=(*plain, "-c"), output="part.o")
        yield Shortcut(part, replaces=name)
    block = _leading_includes(draft.text)
    if "include" in block and draft.file_name.endswith(".cpp"):
        beside = {name: each for name, each in draft.beside.items() if f"<{name}>" in block}
        # clang would look for the header in the folder where it was compiled, which has gone.
        is_clang = any("clang" in Path(tool).name for tool in toolchain.tools.values())
        flags = (*draft.flags, "-c", *("-Xclang", "-fmodules-embed-all-files") * is_clang)
        header = Draft(block, _LEADING, flags=flags, beside=beside, output=f"{_LEADING}.gch")
        words = ("-include", f"{{}}/{_LEADING}", *("-Xclang", "-fno-validate-pch") * is_clang)
        yield Shortcut(header, words, is_large=True)


def _leading_includes(source: str) -> str:
    """Those before any code or macro. Read once ahead of the file, they change no name's meaning."""
    lines, at = list[str](), 0
    while found := _LEADING_LINE.match(source, at):
        lines, at = [*lines, found[1]], found.end()
    return "".join(f"{line}\n" for line in lines if line)


def testlib_parts(base: Draft, header: bytes) -> tuple[Draft, Draft]:
    """Its code, and its declarations."""
    flags, beside = (*base.flags, "-c"), {TESTLIB: header}
    include = f'#include "{TESTLIB}"\n'
    return (
        Draft(include, "testlib.cpp", flags=(*flags, "-O1"), beside=beside, output="testlib.o"),
        Draft(_declarations(header), TESTLIB, flags=flags, output=f"{TESTLIB}.gch"),
    )


def with_testlib_linked(draft: Draft, toolchain: Toolchain) -> Draft | None:
    """None where the program does not use testlib, or sets it up in a way of its own."""
    if TESTLIB not in draft.beside or "#define" in draft.text.partition(TESTLIB)[0]:
        return None
    code, declarations = parts = testlib_parts(draft, draft.beside[TESTLIB])
    return draft._replace(
        flags=(*draft.flags, "-I", beside_builds(toolchain, declarations)),
        beside={name: each for name, each in draft.beside.items() if name != TESTLIB},
        linked_first=(*draft.linked_first, f"{beside_builds(toolchain, code)}/{code.output}"),
        parts=parts,
    )


@lru_cache(2)
def _declarations(header: bytes) -> str:
    """A slip here shows as a compile error, after which the program is built the plain way."""
    whole = decode(header)

    def without_body(found: re.Match[str]) -> str:
        head, before = found["head"], whole[max(found.start() - 300, 0) : found.start()]
        if found["specialised"]:
            return f"{found['specialised']}{_ELSEWHERE} {head} {{}}"
        if re.search(r"\b(?:template|inline)\b", head) or _AFTER_TEMPLATE.search(before):
            return found[0]
        if re.search(r"\bstatic\b", head):
            return f"inline {found[0]}"  # so that it is compiled only if it is called
        return f"{_ELSEWHERE} {head} {{}}"

    def without_storage(found: re.Match[str]) -> str:
        if "::" in found["name"]:
            return ""
        is_constant = found["type"].startswith("const")
        return found[0] if is_constant else f"extern {found['type']}{found['name']};"

    declared = _SOLE_INSTANCE.sub(r"\g<0>;\n\1", _FUNCTION.sub(without_body, whole))
    declared = re.sub(r"(?m)^(?=const char \*\w+\[\] = )", "static ", declared)
    return _VARIABLE.sub(without_storage, declared)
