"""Whether a program that reads standard input keeps to what streams.cjs imitates."""

import re

from banrye.languages.syntax import is_read_whole, parse, text

_IMITATED = {
    "process": r"process\.(?:platform|nextTick|exit|env|stdin|stdout|stderr)",
    "require": r"""require\((["'`])(?:node:)?(?:fs|readline|path)\1\)|require\.main""",
}
# Timers, ways around the stand-ins, and the rest of `fs` and of a real stream.
_NOT_IMITATED = (
    r"set(?:Timeout|Interval|Immediate)|global(?:This)?|eval|Function|import|freeze|seal|Atomics"
    r"|(?!readFileSync|existsSync)\w+Sync|(?:read|write|append)File|create\w+Stream|promises|open"
)


def is_imitated(source: str) -> bool:
    tree = parse("javascript", source)
    names = ("identifier", "property_identifier", "shorthand_property_identifier_pattern", "import")
    for node in tree.all(*names):
        name, is_variable = text(node), node.type == "identifier"
        form = _IMITATED.get(name) if is_variable else None
        if form and not re.fullmatch(form, text(node.parent)):
            return False
        if re.fullmatch(_NOT_IMITATED, name) and not (is_variable and name == "open"):
            return False
    return is_read_whole(source) and not tree.root.has_error
