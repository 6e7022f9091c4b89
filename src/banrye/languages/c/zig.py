"""The `ziglang` package as the compiler, on a machine that has no other."""

import importlib.util
import sys
from pathlib import Path

from banrye.languages.language import Language

_PROGRAM = "zig.exe" if sys.platform == "win32" else "zig"


def with_zig(language: Language) -> Language | None:
    found = importlib.util.find_spec("ziglang")
    if not (found and found.origin) or language.compile[:1] != ["{compiler}"]:
        return None
    driver = "cc" if language.source.endswith(".c") else "c++"
    # Unlike GCC, it checks an unoptimised program for undefined behaviour unless told not to.
    command = ["{compiler}", driver, "-fno-sanitize=undefined", *language.compile[1:]]
    program = str(Path(found.origin).with_name(_PROGRAM))
    return language._replace(tools={"compiler": [program]}, compile=command)


def is_zig(language: Language) -> bool:
    return Path(language.tools.get("compiler", [""])[0]).name == _PROGRAM
