"""What a C or C++ compiler needs beside its own folder."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from banrye.languages.c import zig
from banrye.languages.compile import asked
from banrye.languages.program import Installation


def real_compiler(tools: Mapping[str, str]) -> Installation:
    compiler = tools.get("compiler", "")
    if Path(compiler).name == zig.PROGRAM:
        cache = zig.cache_folder()
        return Installation(tools, variables={"ZIG_GLOBAL_CACHE_DIR": cache}, caches=[cache])
    if sys.platform == "darwin" and os.path.realpath(compiler).startswith("/usr/bin/"):
        # Apple's shim writes a cache that other programs trust, so it is asked only here.
        name = "clang++" if compiler.endswith("++") else "clang"
        real, sdk = (
            os.fsdecode(asked(["/usr/bin/xcrun", *question]).output.strip())
            for question in (["--find", name], ["--show-sdk-path"])
        )
        if os.path.isfile(real):
            return Installation({**tools, "compiler": real}, (), [sdk], {"SDKROOT": sdk})
    return Installation(tools)
