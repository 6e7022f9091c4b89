"""Systematic single edits to a Python, C++ or Java program, for `check` and `bench mutation`."""

import re
from collections import defaultdict
from itertools import zip_longest
from random import Random
from typing import NamedTuple

# Edits to these lines say nothing about the tests.
_BOILERPLATE = re.compile(
    r"\s*(#|//|import |from |using namespace|ios::|cin\.tie|return 0;|main\(\)|int main|if __name)"
)
_LITERAL = re.compile(r"\"[^\"]*\"|'[^']*'")
_DECLARATION = re.compile(r"\s*(?!return )[\w<>\[\], ]*[\w>\]] \w+( =|;|\(|\{|\[)")

# Binary operators are told from brackets and signs by the spaces around them.
_SWAPS = {
    "comparison": {
        " < ": [" <= ", " > "],
        " <= ": [" < ", " == "],
        " > ": [" >= ", " < "],
        " >= ": [" > ", " == "],
        " == ": [" != ", " <= ", " >= "],
        " != ": [" == ", " < ", " > "],
    },
    "operator": {
        " + ": [" - ", " * "],
        " - ": [" + "],
        " * ": [" + "],
        " / ": [" % "],
        " % ": [" / "],
        " += ": [" -= ", " = "],
        " -= ": [" += "],
        "++": ["--"],
        "--": ["++"],
        " && ": [" || "],
        " || ": [" && "],
        " and ": [" or "],
        " or ": [" and "],
        "break": ["continue"],
        "continue": ["break"],
    },
}
_PYTHON_SWAPS = {
    " // ": [" % "],
    " not in ": [" in "],
    "min(": ["max("],
    "max(": ["min("],
    "any(": ["all("],
    "all(": ["any("],
    "sorted(": ["list("],
    "abs(": ["int("],
}
_NUMBER = re.compile(r"(?<![\w.])\d+\b")
_BOUNDS = (
    r"for \(.*?; \w+ [<>]=? ([^;]+);",
    r"range\((?:\w+, )?((?:[^(),]|\([^()]*\))+)\)",
    r"\] \* (\w+)",
    r"(?:new \w+|^bool \w+)\[(\w+)\]",
    r"(?:new \w+|^bool \w+)\[\w+\]\[([^\]]+)\]",
    r"vector<.*> \w+\((\w+)",
)
_CPP_INT = re.compile(r"(?<!const )\bint\b(?!&)")
# Java refuses to narrow silently, so a cast stands for the narrower variable or array.
_JAVA_STORE = re.compile(r"^\s*(?:int \w+|\w+\[.*\]) = (?!\d+;|true|false)(.*);$")


class Edit(NamedTuple):
    kind: str
    line_number: int
    before: str
    after: str

    def applied_to(self, source):
        lines = source.split("\n")
        lines[self.line_number - 1] = self.after
        return "\n".join(lines)


def sampled_edits(source, suffix, seed):
    """Every edit once, in a seeded order in which the kinds take turns."""
    by_kind, seen = defaultdict(list), set()
    for number, line in enumerate(source.split("\n"), 1):
        if line.strip() and not _BOILERPLATE.match(line):
            for kind, start, end, text in _replacements(line, suffix):
                after = line[:start] + text + line[end:]
                if (number, after) not in seen:
                    seen.add((number, after))
                    by_kind[kind].append(Edit(kind, number, line, after))
    fraction = Random(seed).random
    piles = [sorted(pile, key=lambda _: fraction()) for pile in by_kind.values()]
    piles.sort(key=lambda _: fraction())
    return [edit for turn in zip_longest(*piles) for edit in turn if edit]


def _replacements(line, suffix):
    code = _LITERAL.sub(lambda literal: "_" * len(literal[0]), line)
    for kind, swaps in (_SWAPS | {"python": _PYTHON_SWAPS if suffix == ".py" else {}}).items():
        for old, news in swaps.items():
            for found in re.finditer(re.escape(old), code):
                yield from ((kind, *found.span(), new) for new in news)
    for found in _NUMBER.finditer(code):
        for value in (int(found[0]) - 1, int(found[0]) + 1):
            yield "constant", *found.span(), str(value)
    for pattern in _BOUNDS:
        for found in re.finditer(pattern, code):
            if not found[1].isdigit():
                yield from (("bound", *found.span(1), f"({found[1]} {s} 1)") for s in "+-")
    indent = len(line) - len(line.lstrip())
    if suffix == ".py":
        if indent and not line.endswith(":"):
            yield "dropped", indent, len(line), "pass"
    elif indent and line.endswith(";") and not _DECLARATION.match(code):
        yield "dropped", indent, len(line), ";"
    if suffix == ".cpp":
        # A template's argument has to change all along the line, or it does not compile.
        for narrow in ("short", "signed char"):
            if "<int" in code:
                yield "narrowed", 0, len(line), line.replace("<int", f"<{narrow}")
            else:
                yield from (("narrowed", *each.span(), narrow) for each in _CPP_INT.finditer(code))
    if suffix == ".java" and (found := _JAVA_STORE.match(code)):
        stored = line[slice(*found.span(1))]
        for narrow in ("short", "byte"):
            yield "narrowed", *found.span(1), f"({narrow}) ({stored})"
