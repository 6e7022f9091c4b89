"""Finding the user's own compilers and interpreters, and trusting one only after a self-test."""

import json
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from banrye.errors import MachineError, is_out_of_space
from banrye.home.cache import cached, key_of
from banrye.runner.adapting import adapt
from banrye.runner.building import CompileError, Toolchain, build
from banrye.runner.cold import Caps, run_cold
from banrye.runner.languages import Language
from banrye.text import Text, printable

_CAPS = Caps(seconds=60)
_RUNNABLE_SUFFIXES = (".exe", ".bat", ".cmd") if sys.platform == "win32" else ("",)
# Version managers' shims and Windows' venv launchers add a process to every run.
_REAL_PYTHON = "import sys; print(getattr(sys, '_base_executable', '') or sys.executable)"

_MISSING = Text(
    "{title} 실행 도구({tools})를 찾지 못했습니다. 설치: {install}",
    "{title} is not installed ({tools} not found). To install it: {install}",
)
_BROKEN = Text(
    "{title} 실행 도구가 자체 시험을 통과하지 못했습니다({why}). 다시 설치: {install}",
    "{title} failed its self-test ({why}). To reinstall it: {install}",
)


class ToolchainError(MachineError):
    pass


def find_toolchain(language: Language, stop: threading.Event, retest: bool = False) -> Toolchain:
    install = language.how_to_install
    names = ", ".join(names[0] for names in language.tools.values())
    failure = _MISSING.fill(title=language.title, tools=names, install=install)
    for tools in _candidates(language):
        try:
            return _tested(language, tools, stop, retest)
        except (CompileError, OSError) as error:
            if isinstance(error, OSError) and is_out_of_space(error):
                raise
            why = printable(str(error).strip().partition("\n")[0], 200)
            failure = _BROKEN.fill(title=language.title, why=why, install=install)
    raise ToolchainError(failure)


def _candidates(language: Language) -> Iterator[dict[str, str]]:
    """Each choice for the first tool, with the others taken from beside it where possible."""
    (first_role, first_names), *others = language.tools.items()
    folders = os.get_exec_path()
    if java_home := os.environ.get("JAVA_HOME"):
        folders.append(os.path.join(java_home, "bin"))
    for first in _programs(first_names, folders):
        near = [os.path.dirname(os.path.realpath(first)), *folders]
        found = {role: next(_programs(names, near), "") for role, names in others}
        if all(found.values()):
            yield {first_role: first, **found}


def _programs(names: Sequence[str], folders: Sequence[str]) -> Iterator[str]:
    """Not `shutil.which`, which on Windows would take a learner's own node.js or python.py."""
    seen = set()
    for name, folder, suffix in product(names, filter(None, folders), _RUNNABLE_SUFFIXES):
        name = name.replace("{own_python}", sys.executable)
        path = os.path.abspath(os.path.join(folder.strip('"'), name.removesuffix(suffix) + suffix))
        if os.path.isfile(path) and os.access(path, os.X_OK) and path not in seen:
            seen.add(path)
            yield path


def _tested(
    language: Language, tools: dict[str, str], stop: threading.Event, retest: bool
) -> Toolchain:
    def record(folder: Path) -> None:
        real = dict(tools)
        if language.family == "python":
            asked = run_cold([tools["python"], "-c", _REAL_PYTHON], b"", _CAPS, stop)
            real["python"] = asked.output.decode(errors="replace").strip() or tools["python"]
        idle_mb = _self_test(Toolchain(language, real, _stamp(real)), stop)
        (folder / "found.json").write_text(json.dumps([real, idle_mb]))

    key = key_of(language, _stamp(tools))
    while True:
        real, idle_mb = json.loads((cached("tools", key, record) / "found.json").read_bytes())
        if all(map(os.path.exists, real.values())):
            break
        key = key_of(key)  # a shim now points elsewhere
    toolchain = Toolchain(language, real, _stamp(real), idle_mb)
    if retest:
        _self_test(toolchain, stop)
    return toolchain


def _self_test(toolchain: Toolchain, stop: threading.Event) -> float:
    """The peak memory of the test program. CompileError if it does not work."""
    source = adapt(toolchain.language.self_test, toolchain.language)
    # Installing what is missing may leave the tool itself unchanged, as with macOS's javac.
    program = build(toolchain, source, stop, caches_failure=False)
    run = run_cold(program.command(), b"21\n", _CAPS, stop)
    if not run.succeeded or run.output.split() != [b"42"]:
        raise CompileError(run.errors or f"printed {run.output[:40]!r}")
    return run.charged_mb


def _stamp(tools: dict[str, str]) -> str:
    return key_of(
        [(path, os.stat(path).st_mtime_ns, os.stat(path).st_size) for path in tools.values()]
    )
