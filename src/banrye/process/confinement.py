"""What confinement really bars on this machine, and how firmly a command can be confined."""

import json
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from banrye.base.home.cache import drop, key_of, recall, remember
from banrye.process.child import GuardError
from banrye.process.cold import Caps, run_cold
from banrye.process.command import Command, Guard
from banrye.process.scratch import OUTPUT_NAME, scratch_folder

Result = TypeVar("Result")

_KIND = "confinement"
_HERE = Path(__file__).parent
_VICTIMS = ("overwrite", "truncate", "delete", "rename", "chmod")
_CONTENT = b"kept"


class Confined(NamedTuple):
    """Whether each was seen to be barred."""

    writes: bool = False
    reads: bool = False
    network: bool = False


def confined_by(guard: Guard) -> Confined:
    barred = _probed() if guard >= Guard.WRITES else None
    return barred._replace(reads=barred.reads and guard == Guard.FULL) if barred else Confined()


def under_firmest_guard(
    self_test: Callable[[Guard], Result],
    failures: tuple[type[Exception], ...],
    is_wanted: bool,
) -> tuple[Guard, Result]:
    """The firmest guard under which `self_test` raises none of `failures`, and its result.

    So a guard that breaks a tool is left off, and never becomes a learner's verdict.
    """
    if not is_wanted:
        return Guard.OFF, self_test(Guard.OFF)
    firmest = Guard.FULL if _probed() else Guard.ENVIRONMENT
    with suppress(GuardError, *failures):
        return firmest, self_test(firmest)
    unguarded = self_test(Guard.OFF)
    for guard in map(Guard, range(firmest, Guard.OFF, -1)):  # the first may have failed by chance
        with suppress(GuardError, *failures):
            return guard, self_test(guard)
    return Guard.OFF, unguarded


def machine_stamp() -> str:
    """Changes with anything on which a guard's working depends."""
    if sys.platform == "win32":
        system: object = tuple(sys.getwindowsversion()), os.environ.get("COMPUTERNAME")
    else:
        system = tuple(os.uname()), os.getuid()
    paths = sys.base_prefix, tempfile.gettempdir(), sys.getfilesystemencoding()
    return key_of(system, paths, _our_guards())


def forget_probe() -> None:
    drop(_KIND, machine_stamp())


def _probe() -> Confined | None:
    """Has a confined program attack scratch files. None if no program can work confined."""
    python = getattr(sys, "_base_executable", sys.executable)
    attack = (_HERE / "probe.py").read_text(encoding="utf-8")
    with scratch_folder() as outside:
        for name in (*_VICTIMS, "read"):
            (outside / name).write_bytes(_CONTENT)
        before = _state_of(outside)
        words = [python, "-I", "-S", "-", str(outside), OUTPUT_NAME]
        command = Command(words, reads=[Path(sys.base_prefix), Path(python)])
        try:
            run = run_cold(command, attack.encode(), Caps(60))
            did = json.loads(run.output)
        except (GuardError, PermissionError, ValueError):
            return None
        is_intact = _state_of(outside) == before
    if not did["write_inside"]:
        return None
    return Confined(is_intact, not did["read"], not (did["tcp"] or did["udp"]))


def _probed() -> Confined | None:
    """Once on each machine. A failure is not kept, in case it was a passing one."""
    key = machine_stamp()
    if (barred := recall(_KIND, key, Confined)) is None and (barred := _probe()):
        remember(_KIND, key, barred)
    return barred  # type: ignore[no-any-return]


def _state_of(folder: Path) -> dict[str, tuple[bytes, int]]:
    return {each.name: (each.read_bytes(), each.stat().st_mode) for each in folder.iterdir()}


@cache
def _our_guards() -> str:
    return key_of([path.read_bytes() for path in sorted(_HERE.glob("*_guard.py"))])
