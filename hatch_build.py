"""Puts the index of problems in the wheel. A checkout has none, so it cannot have a stale one."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IndexHook(BuildHookInterface):
    def initialize(self, version, build_data):
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, source := str(Path(self.root, "src")))
        from banrye.problems.catalogue import entries
        from banrye.problems.listing import BUILT_INDEX, index_for_wheel

        (made := Path(self._scratch.name, "index.json")).write_text(index_for_wheel(entries()))
        build_data["force_include"][str(made)] = BUILT_INDEX.relative_to(source).as_posix()

    def finalize(self, version, build_data, artifact_path):
        self._scratch.cleanup()
