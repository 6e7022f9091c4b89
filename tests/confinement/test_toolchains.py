"""Toolchains in the home folder work confined, and a guard that breaks one is left off and said so."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from banrye import process
from tests.judge.programs import c, java, node, python
from tests.languages.test_versions import installed
from tests.support import BANRYE, banrye, need, written

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="lays tools out as on Linux")

ALL = {"writes": True, "reads": True, "network": True}
NONE = dict.fromkeys(ALL, False)


@pytest.fixture
def user(tmp_path, monkeypatch):
    (folder := tmp_path / "홍길동").mkdir()
    monkeypatch.setenv("HOME", str(folder))
    return folder


def script(folder, name, text):
    (path := written(folder, name, f"#!/bin/sh\n{text}\n")).chmod(0o755)
    return path.parent


def copied(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if subprocess.call(["cp", "-al", source, target], stderr=subprocess.DEVNULL):
        subprocess.run(["cp", "-aT", "--remove-destination", source, target], check=True)
    return target


def conda(user):
    return copied(installed("python3.12").parent, user / "miniconda3") / "bin"


def pyenv(user):
    copied(installed("python3.12").parent, user / ".pyenv/versions/3.12")
    written(user, ".pyenv/version", "3.12")
    shim = 'exec "$HOME/.pyenv/versions/$(cat "$HOME/.pyenv/version")/bin/python3" "$@"'
    return script(user, ".pyenv/shims/python3", shim)


def venv(user):
    subprocess.run([conda(user) / "python3", "-m", "venv", "--without-pip", user], check=True)
    return user / "bin"


def pypy_venv(user):
    need("pypy3")
    subprocess.run(["pypy3", "-m", "venv", "--without-pip", user], check=True)
    return user / "bin"


def sdkman(user):
    jdk = (installed("jdk25") / "javac").resolve().parents[1]
    (current := user / ".sdkman/candidates/java/current").parent.mkdir(parents=True)
    current.symlink_to(copied(jdk, current.with_name("25")))
    return current / "bin"


def nvm(user):
    need("node")
    return copied(
        Path(shutil.which("node")).resolve(), user / ".nvm/versions/node/v20/bin/node"
    ).parent


def volta(user):
    written(user, ".volta/chosen", str(nvm(user)))
    return script(user, ".volta/bin/node", 'exec "$(cat "$HOME/.volta/chosen")/node" "$@"')


def local(user):
    """One whose folder also holds the user's own data."""
    need("node")
    return copied(Path(shutil.which("node")).resolve(), user / ".local/bin/node").parent


SPIES = {
    "py": python("try: print(open('TERCES'[::-1]).read())\nexcept OSError: pass"),
    "js": node(before='try { console.log(require("fs").readFileSync([..."TERCES"].reverse().join(""))); } catch {}'),
    "java": java(before='if (new File(new StringBuilder("TERCES").reverse().toString()).getParentFile().list() != null) return;'),
}  # fmt: skip


def report_on(path, tools, *options):
    path_variable = f"{tools}{os.pathsep}{os.environ['PATH']}"
    return json.loads(
        banrye("judge", path, "--search", 0.2, "--json", *options, PATH=path_variable).stdout
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("install", "suffix"),
    [
        *((each, "py") for each in (conda, pyenv, venv, pypy_venv)),
        *((each, "js") for each in (nvm, volta, local)),
        (sdkman, "java"),
    ],
)
def test_a_toolchain_under_the_home_folder(install, suffix, user, tmp_path):
    secret = written(user, ".local/share/secret", "secret")
    source = SPIES[suffix].replace("TERCES", str(secret)[::-1])
    report = report_on(written(tmp_path, f"11866.{suffix}", source), install(user))
    assert (report["verdict"], report["confined"]) == ("AC", ALL)


@pytest.mark.slow
def test_a_package_that_was_installed_for_the_user(user, tmp_path):
    written(user, ".local/lib/python3.12/site-packages/installed.py", "")
    report = report_on(written(tmp_path, "11866.py", python("import installed")), conda(user))
    assert (report["verdict"], report["confined"]) == ("AC", ALL)


def fussy_gcc(user, condition):
    need("gcc")
    return script(user, "tools/bin/gcc", f'{condition} && exec {shutil.which("gcc")} "$@"')


@pytest.mark.slow
@pytest.mark.parametrize(
    ("condition", "confined"),
    [
        ('cat "$HOME/.licence"', ALL | {"reads": False}),
        ('touch "$HOME/.used"', ALL),
        ('echo >> "$0.log"', NONE),
        ('[ -n "$LICENCE" ]', NONE),
    ],
)
def test_a_guard_that_breaks_a_compiler_is_no_verdict(
    condition, confined, user, tmp_path, monkeypatch
):
    written(user, ".licence", "")
    monkeypatch.setenv("LICENCE", "1")
    report = report_on(written(tmp_path, "11866.c", c()), fussy_gcc(user, condition))
    assert (report["verdict"], report["confined"]) == ("AC", confined)


WITHOUT_LANDLOCK = """
import ctypes, os, struct, sys
sys.path.append(sys.argv[1])
import linux_guard as guard
column, architecture = guard._ARCHITECTURES[os.uname().machine]
guard._CALLS["landlock"] = 444, 444
code = guard._filter({"landlock": ([], guard._FAIL_WITH | 38)}, column, architecture)
kept = ctypes.create_string_buffer(code)
guard._libc.prctl(38, 1, 0, 0, 0)
guard._call(guard._CALLS["seccomp"][column], 1, 0, struct.pack("HP", len(code) // 8, ctypes.addressof(kept)))
os.execv(sys.argv[2], sys.argv[2:])
"""


@pytest.fixture
def old_kernel(tmp_path, monkeypatch):
    """Runs banrye where Landlock's calls are unknown, with a cache of its own."""
    monkeypatch.setenv("BANRYE_HOME", str(tmp_path / "home"))

    def run(*arguments, answer=""):
        wrapper = [sys.executable, "-c", WITHOUT_LANDLOCK, Path(process.__file__).parent]
        command = [*wrapper, *BANRYE, *arguments, "--lang=en"]
        return subprocess.run(command, input=answer, capture_output=True, text=True)

    return run


@pytest.mark.slow
def test_where_nothing_is_barred_a_folder_needs_a_yes_once(old_kernel, tmp_path):
    ran = tmp_path / "ran"
    path = written(tmp_path, "study/kim/11866.py", python(f"open({str(ran)[::-1]!r}[::-1], 'w')"))
    study, other = tmp_path / "study", written(tmp_path, "other/11866.py", python()).parent
    for answer in ("", "n\n"):
        refused = old_kernel("judge", study, answer=answer)
        assert refused.returncode == 2 and "--yes" in refused.stderr and not ran.exists()
    lone = json.loads(old_kernel("judge", path, "--search=0", "--json").stdout)
    assert (lone["verdict"], lone["confined"]) == ("AC", NONE)
    assert old_kernel("judge", study, answer="y\n").returncode == 0
    assert [old_kernel("judge", each).returncode for each in (study, path.parent, other)] == [
        0,
        0,
        2,
    ]
    assert [old_kernel("judge", other, *yes).returncode for yes in (["--yes"], [])] == [0, 0]
    assert "cannot keep" in old_kernel("doctor").stdout


@pytest.mark.slow
def test_a_guard_that_stops_working_is_an_error_until_doctor_has_run(old_kernel, tmp_path):
    path = written(tmp_path, "11866.py", python())
    assert banrye("judge", path, "--search=0").returncode == 0
    broken = old_kernel("judge", path, "--search=0")
    assert broken.returncode == 3 and "doctor" in broken.stderr
    old_kernel("doctor")
    assert old_kernel("judge", path, "--search=0").returncode == 0
