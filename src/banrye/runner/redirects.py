"""File names left in from testing at home, pointed at the test's own input and output."""

import re
from itertools import islice
from typing import NamedTuple

from banrye.runner.cold import INPUT_NAME, OUTPUT_NAME
from banrye.runner.masking import arguments_at, line_of

_MOST_CALLS = 200  # no solution has more, and reading each one takes time
_JAVA_NEW = r"\bnew\s+(?:java\.io\.)?"
# Calls whose first argument is a path. The group "writes" marks those that always write.
_OPENERS = {
    "python": r"(?<![\w.])(?<!def )(?:io\.|codecs\.)?open\s*\(|\bPath\((?=[^()]*\)\.(?:read|open))",
    "java": rf"(?P<writes>{_JAVA_NEW}(?:File(?:OutputStream|Writer)\s*\("
    rf"|Print(?:Stream|Writer)\s*\((?=\s*(?:\"|new\s+File\s*\())))"
    rf"|{_JAVA_NEW}File(?:InputStream|Reader)?\s*\(|\bPaths\.get\s*\(|\bPath\.of\s*\(",
    "c": r"\bf(?:re)?open(?P<secure>_s)?\s*\(|\b(?:(?P<writes>o)|i)?fstream\s+\w+\s*\(",
    "node": r"\b(?:readFileSync|readFile|createReadStream|(?P<writes>writeFileSync))\s*\(",
}
_NOT_A_PATH = r"\s*(?:\d*\s*$|.*(?:FileDescriptor|fileno|std(?:in|out)\.fd))"
_ONLY_AT_HOME = r"(?i)ONLINE_JUDGE|/dev/std|platform|exists|isfile|\bLOCAL\b|_DEBUG|__debug__"
_IS_THE_ANSWER = r"(?i)stdout|setOut|out\w*\.|\.out|\.ans"


class Redirects(NamedTuple):
    """`line` is that of the first one that would also run on the site, or 0."""

    edits: list[tuple[int, int, str]]
    line: int


def find_redirects(source: str, code: str, family: str) -> Redirects:
    pattern = _OPENERS.get(family, r"(?!)")
    if family == "c":
        for name in re.findall(r"\bi?fstream\s+(\w+)\s*;", code)[:10]:
            pattern += rf"|\b{name}\.open\s*\("
    edits, line = [], 0
    for call in islice(re.finditer(pattern, code), _MOST_CALLS):
        spans = arguments_at(code, call.end())[bool(call.groupdict().get("secure")) :]
        if not spans or re.match(_NOT_A_PATH, code[slice(*spans[0])], re.DOTALL):
            continue
        mode = source[spans[0][1] : spans[-1][1]]
        statement = source[source.rfind("\n", 0, call.start()) + 1 : spans[-1][1]]
        name = INPUT_NAME
        if call.groupdict().get("writes") or re.search(r"""["'][wax][bt+]*["']""", mode):
            name = OUTPUT_NAME if re.search(_IS_THE_ANSWER, statement) else "log.txt"
        takes_only_paths = family == "java" and not call["writes"]
        edits.append((spans[0][0], spans[-1 if takes_only_paths else 0][1], f'"{name}"'))
        if not line and not re.search(
            _ONLY_AT_HOME, source[max(call.start() - 200, 0) : spans[-1][1]]
        ):
            line = line_of(source, call.start())
    if family == "java":
        resource = (
            r"(?<![\w.])[\w.]+\.class\s*(?:\.getClassLoader\(\)\s*)?\.getResourceAsStream\s*\("
        )
        for call in islice(re.finditer(resource, code), _MOST_CALLS):
            if spans := arguments_at(code, call.end()):
                edits.append((call.start(), spans[-1][1] + 1, "System.in"))
                line = line or line_of(source, call.start())
    return Redirects(edits, line)
