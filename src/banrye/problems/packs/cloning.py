"""Fetching a pack from a git URL into the data folder."""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from banrye.base.errors import MachineError, UsageError
from banrye.base.home import data_folder
from banrye.base.home.cache import key_of
from banrye.base.home.temporary import remove_abandoned, temporary_folder
from banrye.base.text import Text, printable
from banrye.languages.toolchains import programs_on_path

_DRAFT = ".fetching-"
_INSTALL = {"win32": "winget install Git.Git", "darwin": "xcode-select --install"}
_NO_GIT = Text(
    "주소에서 내려받으려면 git이 있어야 합니다. 설치: {install}\nZIP으로 내려받아 푼 폴더를 `banrye pack add 폴더`로 추가해도 됩니다.",
    "fetching a URL needs git. To install it: {install}\nOr download a ZIP, unpack it, and use `banrye pack add DIR`.",
)
_FAILED = Text(
    "git이 {url} 주소에서 내려받지 못했습니다: {why}", "git could not fetch {url}: {why}"
)


def is_url(name: str) -> bool:
    return bool(re.match(r"(?:https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:", name))


def folder_for(url: str) -> Path:
    """Two owners' packs may share a name."""
    plain = url.rstrip("/").removesuffix(".git")
    name = re.sub(r"[^\w-]", "_", re.split("[/:]", plain)[-1], flags=re.ASCII)[:40]
    # Store Python sees the data folder redirected, and git does not.
    return (data_folder() / "packs").resolve() / f"{name}-{key_of(plain)[:6]}"


def fetch(url: str, check: Callable[[Path], None]) -> Path:
    """A new clone is kept only if `check` passes it. An earlier one is brought up to date."""
    folder_for(url).parent.mkdir(parents=True, exist_ok=True)  # only then has it a real path
    folder = folder_for(url)
    remove_abandoned(folder.parent.glob(_DRAFT + "*"))
    if folder.is_dir():
        _git(url, "-C", str(folder), "pull", "--ff-only")
        return folder
    with temporary_folder(folder.parent, _DRAFT) as draft:
        _git(url, "clone", "--depth=1", "--config=core.autocrlf=false", "--", url, str(draft))
        check(draft)
        return draft.rename(folder)


def _git(url: str, *arguments: str) -> None:
    if (git := next(programs_on_path(["git"], os.get_exec_path()), None)) is None:
        raise MachineError(_NO_GIT.fill(install=_INSTALL.get(sys.platform, "sudo apt install git")))
    done = subprocess.run(
        [git, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},  # a mistyped URL would ask for a password
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        why = next((line for line in said if line.startswith("fatal")), "".join(said[-1:]))
        raise UsageError(_FAILED.fill(url=printable(url), why=printable(why, 300)))
