"""Source with its comments and strings blanked, so that a pattern meets only real code."""

import re

_QUOTED = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
_TRIPLE = r'"""(?:\\.|[^\\])*?(?:"""|\Z)'
_SLASHES = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
_HIDDEN = {
    "python": "|".join((r"#[^\n]*", _TRIPLE, _TRIPLE.replace('"', "'"), _QUOTED)),
    "java": "|".join((_SLASHES, _TRIPLE, _QUOTED)),
    "c": "|".join((_SLASHES, r"\b\d[\w']*", _QUOTED)),  # 1'000 opens no quote
    "node": "|".join((_SLASHES, r"`(?:\\.|[^`\\])*+`?", _QUOTED)),
}
_LONGEST_CALL = 2000


def masked(source: str, family: str) -> str:
    """The same length and lines. A string keeps its first quote, and nothing else."""

    def blank(match: re.Match[str]) -> str:
        text = match[0]
        if text[0].isdigit():
            return text
        kept = text[0] if text[0] in "\"'`" else " "
        return kept + re.sub(r"[^\n]", " ", text[1:])

    return re.sub(_HIDDEN[family], blank, source, flags=re.DOTALL) if family in _HIDDEN else source


def arguments_at(code: str, start: int) -> list[tuple[int, int]]:
    """The span of each argument of the call whose bracket opens just before `start`."""
    spans, depth = [], 0
    for position in range(start, min(start + _LONGEST_CALL, len(code))):
        character = code[position]
        if depth == 0 and character in ",)":
            spans.append((start, position))
            if character == ")":
                return spans
            start = position + 1
        depth += (character in "([{") - (character in ")]}")
    return []


def line_of(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def edited(source: str, edits: list[tuple[int, int, str]]) -> str:
    """Replace spans, skipping one inside another, and keep every later line's number."""
    pieces, done = [], 0
    for start, end, text in sorted(edits):
        if start >= done:
            pieces += [source[done:start], text, "\n" * source.count("\n", start, end)]
            done = end
    return "".join(pieces) + source[done:]
