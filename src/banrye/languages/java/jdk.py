"""Which JDK stands behind `java` and `javac`."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from banrye.languages.compile import asked
from banrye.languages.program import Installation


def is_stub(tools: Mapping[str, str]) -> bool:
    """macOS's /usr/bin/java and jenv's shims stay the same while the JDK is switched."""
    homes = (Path(os.path.realpath(tool)).parent.parent for tool in tools.values())
    return not all(
        (home / "release").exists() or (home / "jre").is_dir() or home.name == "jre"
        for home in homes
    )


def real_jdk(tools: Mapping[str, str]) -> Installation:
    if "java" not in tools:
        return Installation(tools)
    ask = [
        tools["java"],
        "-Dfile.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-XshowSettings:properties",
        "-version",
    ]
    said = dict(re.findall(r"(?m)^ +(java\.[\w.]+) = (.*)", asked(ask).errors))
    version = re.search(r"(\d+)$", said.get("java.specification.version", ""))  # 1.8 is 8
    home = Path(said.get("java.home", ""))
    folder = (home.parent if home.name == "jre" else home) / "bin"
    behind = {role: str(folder / (role + ".exe" * (os.name == "nt"))) for role in tools}
    is_found = is_stub(tools) and folder.is_absolute() and all(map(os.path.exists, behind.values()))
    return Installation(behind if is_found else tools, (int(version[1]),) if version else ())
