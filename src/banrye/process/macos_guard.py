"""Confinement on macOS: a Seatbelt profile, which `sandbox-exec` applies before it becomes the program."""

import os
from collections.abc import Sequence

# A later rule outranks an earlier one. Only reading a file's content is barred, since programs
# look at the parents of the folders that they use.
_RULES = """
(version 1)
(allow default)
(deny network* file-write* file-link signal process-info* appleevent-send lsopen job-creation)
(allow signal process-info* (target same-sandbox))
(deny file-read-data {private})
(allow file-read-data {reads} {writes})
(allow file-write* {writes})
(allow file-write-data (literal "/dev/null") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))
(deny file-write-flags)
"""
_OTHERS_FILES = ("/Users", "/Volumes", "/private/tmp", "/private/var/folders")


def confined(
    words: Sequence[str], reads: Sequence[str], writes: Sequence[str], private: Sequence[str]
) -> list[str]:
    """Paths are parameters, so none is ever read as part of the profile. Only real ones match."""
    groups = {"private": [*_OTHERS_FILES, *private], "reads": reads, "writes": writes}
    filters, parameters = dict.fromkeys(groups, ""), []
    for group, paths in groups.items():
        for number, path in enumerate(paths):
            filters[group] += f' (subpath (param "{group}{number}"))'
            parameters += ["-D", f"{group}{number}={os.path.realpath(path)}"]
    return ["/usr/bin/sandbox-exec", "-p", _RULES.format_map(filters), *parameters, "--", *words]
