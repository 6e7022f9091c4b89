"""The languages of one run, each with its toolchain looked for once."""

import threading
from collections.abc import Sequence
from pathlib import Path

from banrye.home.settings import Settings
from banrye.runner.adapting import adapt
from banrye.runner.building import Program, Toolchain, build
from banrye.runner.languages import Language, load_languages
from banrye.runner.toolchains import ToolchainError, find_toolchain


class Toolbox:
    def __init__(self, settings: Settings, stop: threading.Event) -> None:
        self.languages, self.stop = load_languages(settings), stop
        self._found: dict[str, Toolchain | ToolchainError] = {}

    def language_of(self, path: Path) -> Language | None:
        fitting = (
            each for each in self.languages.values() if path.suffix.lower() in each.extensions
        )
        return next(fitting, None)

    def toolchain(self, language: Language) -> Toolchain:
        if language.name not in self._found:
            try:
                self._found[language.name] = find_toolchain(language, self.stop)
            except ToolchainError as error:
                self._found[language.name] = error
        found = self._found[language.name]
        if isinstance(found, ToolchainError):
            raise ToolchainError(found.text)
        return found

    def build(
        self,
        source: str,
        language: Language,
        flags: Sequence[str] = (),
        headers: Sequence[Path] = (),
    ) -> Program:
        """Raises ToolchainError or CompileError."""
        return build(self.toolchain(language), adapt(source, language), self.stop, flags, headers)
