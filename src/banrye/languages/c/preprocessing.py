"""A source with its own macros spelt out, so that its syntax tree is what the compiler sees."""

import re

from banrye.languages.compile import compiled
from banrye.languages.program import Draft, Toolchain

# Headers stay unread, and so must the macros that configure them.
_KEPT = r"(?m)^[ \t]*#[ \t]*(include\b.*|define[ \t]+(?:_[A-Z_]+|NDEBUG)\b.*)"
_MARKER = re.compile(r'#(?:line)? (\d+) "(.*)"')


def preprocessed(toolchain: Toolchain, draft: Draft) -> tuple[str, str]:
    """What comes before its first line, and the rest with every line where it was."""
    hidden = re.sub(_KEPT, lambda kept: f'#pragma banrye "{kept[1].encode().hex()}"', draft.text)
    standards = [flag for flag in draft.flags if flag.startswith("-std")]
    flags = ("-E", "-Dregister=", *standards)
    folder = compiled(toolchain, Draft(hidden, draft.file_name, flags=flags))
    output = next(path for path in folder.iterdir() if path.name in ("main", "main.exe"))
    before, lines, number, is_ours = "", dict[int, str](), 1, False
    for line in output.read_bytes().decode(errors="replace").replace("\r\n", "\n").split("\n"):
        if marker := _MARKER.match(line):
            number, is_ours = int(marker[1]), marker[2] == draft.file_name
            if number == 1 and is_ours:
                before, lines = before + "".join(f"{each}\n" for each in lines.values()), {}
        else:
            if is_ours and line.strip():
                kept = re.match(r'#pragma banrye "(\w+)"', line)
                line = "#" + bytes.fromhex(kept[1]).decode() if kept else line
                lines[number] = lines.get(number, "") + line
            number += 1
    return before, "".join(lines.get(n, "") + "\n" for n in range(1, max(lines, default=0) + 1))
