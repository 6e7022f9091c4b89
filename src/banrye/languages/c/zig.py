"""The `ziglang` package as the compiler, on a machine that has no other."""

import importlib.util
import os
import sys
from pathlib import Path

from banrye.languages.language import Language

PROGRAM = "zig.exe" if sys.platform == "win32" else "zig"


def with_zig(language: Language) -> Language | None:
    found = importlib.util.find_spec("ziglang")
    if not (found and found.origin) or language.compile[:1] != ["{compiler}"]:
        return None
    driver = "cc" if language.source.endswith(".c") else "c++"
    # Unlike GCC, it checks an unoptimised program for undefined behaviour unless told not to.
    command = ["{compiler}", driver, "-fno-sanitize=undefined", *language.compile[1:]]
    program = str(Path(found.origin).with_name(PROGRAM))
    return language._replace(tools={"compiler": [program]}, compile=command)


def is_zig(language: Language) -> bool:
    return Path(language.tools.get("compiler", [""])[0]).name == PROGRAM


def cache_folder() -> str:
    """Where it keeps its standard library, which takes minutes to build."""
    usual = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    folder = os.path.join(usual or os.path.expanduser("~/.cache"), "zig")
    return os.environ.get("ZIG_GLOBAL_CACHE_DIR", folder)
