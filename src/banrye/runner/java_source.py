"""What a Java file must be called, and which of its classes to run."""

import re
from typing import NamedTuple

_DEEPEST_CLASS = 10
_LANDMARK = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?"
    r"\b(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\(\s*(?:(?:final\s+)?String\b|\)))|[{}]"
)


class Outline(NamedTuple):
    """`mains` are binary names without the package, the likeliest first."""

    package: str
    public_type: str | None
    mains: list[str]


def outline(code: str) -> Outline:
    package = re.search(r"\bpackage\s+([\w$.]+)\s*;", code)
    public_type, opening = None, None
    scopes: list[str | None] = []
    mains = []
    for found in _LANDMARK.finditer(code):
        if found["type"]:
            opening = found["type"]
            if found["public"] and not scopes:
                public_type = public_type or opening
        elif found["main"]:
            is_static = "static" in code[max(found.start() - 40, 0) : found.start()]
            mains.append((not is_static, "$".join(filter(None, scopes[:_DEEPEST_CLASS]))))
        elif found[0] == "{":
            scopes.append(opening)
            opening = None
        elif scopes:
            scopes.pop()
    mains.sort(
        key=lambda main: (main[0], main[1] != public_type, main[1] not in ("Main", "Solution"))
    )
    names = list(dict.fromkeys(name or "Main" for _, name in mains))
    return Outline(package[1] if package else "", public_type, names)


def to_ascii(name: str) -> str:
    """Class names become file names and arguments, which not every system can spell in Hangul."""
    return re.sub(r"(?=\w)[^\0-\x7f]", lambda letter: f"$u{ord(letter[0]):04x}", name)


def from_ascii(message: str) -> str:
    return re.sub(r"\$u((?!d[89a-f])[0-9a-f]{4})", lambda code: chr(int(code[1], 16)), message)
