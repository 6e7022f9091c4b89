"""Headers that are compiled once, and not again with every program that includes them."""

import re
from functools import lru_cache

from banrye.base.decoding import decode
from banrye.languages.compile import beside_builds
from banrye.languages.program import Draft, Toolchain

TESTLIB = "testlib.h"
_EVERYTHING = "bits/stdc++.h"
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


def standard_headers(base: Draft) -> Draft:
    """GCC takes this for `bits/stdc++.h` where the flags agree, and else ignores it."""
    return Draft(
        f"#include <{_EVERYTHING}>\n",
        "all.h",
        flags=(*base.flags, "-c"),
        output=f"{_EVERYTHING}.gch",
    )


def with_standard_headers(draft: Draft) -> Draft:
    return draft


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
