"""Finding the user's own compilers and interpreters, and trusting one only after a self-test."""

import json
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from banrye.errors import MachineError, is_out_of_space
from banrye.home.cache import cached, key_of
from banrye.languages.compile import compiled
from banrye.languages.families import family_of
from banrye.languages.language import Language
from banrye.languages.program import CompileError, Program, Toolchain, Version
from banrye.process.cold import Caps, run_cold
from banrye.text import Text, printable

_CAPS = Caps(seconds=60)
_RUNNABLE_SUFFIXES = (".exe", ".bat", ".cmd") if sys.platform == "win32" else ("",)

_MISSING = Text(
    "{title} 실행 도구({tools})를 찾지 못했습니다. 설치: {install}{other}",
    "{title} is not installed ({tools} not found). To install it: {install}{other}",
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
    other = family_of(language).other_way_to_install
    failure = _MISSING.fill(title=language.title, tools=names, install=install, other=other)
    for each, tools in _with_stand_ins(language):
        try:
            return _tested(each, tools, stop, retest)
        except (CompileError, OSError) as error:
            if isinstance(error, OSError) and is_out_of_space(error):
                raise
            why = printable(str(error).strip().partition("\n")[0], 200)
            failure = _BROKEN.fill(title=language.title, why=why, install=install)
    raise ToolchainError(failure)


def _with_stand_ins(language: Language) -> Iterator[tuple[Language, dict[str, str]]]:
    yield from ((language, tools) for tools in _candidates(language))
    if stand_in := family_of(language).stand_in(language):
        yield from ((stand_in, tools) for tools in _candidates(stand_in))


def _candidates(language: Language) -> Iterator[dict[str, str]]:
    """Each choice for the first tool, with the others taken from beside it where possible."""
    (first_role, first_names), *others = language.tools.items()
    folders = os.get_exec_path()
    if java_home := os.environ.get("JAVA_HOME"):
        folders.append(os.path.join(java_home, "bin"))
    for first in programs_on_path(first_names, folders):
        near = [os.path.dirname(os.path.realpath(first)), *folders]
        found = {role: next(programs_on_path(names, near), "") for role, names in others}
        if all(found.values()):
            yield {first_role: first, **found}


def programs_on_path(names: Sequence[str], folders: Sequence[str]) -> Iterator[str]:
    """Not `shutil.which`, which on Windows would take a learner's own node.js or python.py."""
    seen = set()
    for name, folder, suffix in product(names, filter(None, folders), _RUNNABLE_SUFFIXES):
        name = name.replace("{own_python}", sys.executable)
        path = os.path.abspath(os.path.join(folder.strip('"'), name.removesuffix(suffix) + suffix))
        if os.path.isfile(path) and os.access(path, os.X_OK) and path not in seen:
            seen.add(path)
            yield path


def newer_toolchain(
    toolchain: Toolchain, wanted: Version, stop: threading.Event
) -> Toolchain | None:
    for tools in family_of(toolchain.language).other_versions(toolchain):
        with suppress(CompileError, OSError):
            if (found := _tested(toolchain.language, tools, stop, retest=False)).version >= wanted:
                return found
    return None


def _tested(
    language: Language, tools: dict[str, str], stop: threading.Event, retest: bool
) -> Toolchain:
    family = family_of(language)
    if family.may_switch(tools):  # so the cache cannot answer for it
        tools = family.real_tools(tools, stop)[0]

    def record(folder: Path) -> None:
        real, version = family.real_tools(tools, stop)
        idle_mb = _self_test(Toolchain(language, real, _stamp(real), version), stop)
        (folder / "found.json").write_text(json.dumps([real, version, idle_mb]))

    key = key_of(language, _stamp(tools))
    while True:
        found = cached("toolchain", key, record) / "found.json"
        real, version, idle_mb = json.loads(found.read_bytes())
        if all(map(os.path.exists, real.values())):
            break
        key = key_of(key)  # a shim now points elsewhere
    toolchain = Toolchain(language, real, _stamp(real), tuple(version), idle_mb)
    if retest:
        _self_test(toolchain, stop)
    return toolchain


def _self_test(toolchain: Toolchain, stop: threading.Event) -> float:
    """The peak memory of the test program. CompileError if it does not work."""
    family, source = family_of(toolchain.language), toolchain.language.self_test
    draft = family.first_draft(source, toolchain._replace(version=()))  # not held to the site's
    program = Program(toolchain, source, draft, compiled(toolchain, draft, stop, is_self_test=True))
    run = run_cold(family.command(program), b"21\n", _CAPS, stop)
    if not run.succeeded or run.output.split() != [b"42"]:
        raise CompileError(run.errors or f"printed {run.output[:40]!r}")
    return run.charged_mb


def _stamp(tools: dict[str, str]) -> str:
    return key_of(
        [(path, os.stat(path).st_mtime_ns, os.stat(path).st_size) for path in tools.values()]
    )
