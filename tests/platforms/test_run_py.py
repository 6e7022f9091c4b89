"""`run.py` from a fresh clone in a Hangul folder. `.ci/windows` runs these with code page 949."""

import locale
import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ON_WINDOWS, ROOT, UNDER_WINE, written

PYTHON = getattr(sys, "_base_executable", sys.executable)
SETTING_UP = b"Setting up .venv"


def run(*arguments, cwd):
    plain = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    command = [PYTHON, *map(str, arguments)]
    environment = plain | {"BANRYE_LANG": "en"}
    return subprocess.run(command, cwd=cwd, env=environment, input=b"", capture_output=True)


def lose_its_python(venv):
    configuration = venv / "pyvenv.cfg"
    lines = configuration.read_text("utf-8").splitlines()
    kept = [line for line in lines if not line.startswith(("home", "executable"))]
    gone = [f"home = {venv / 'gone'}", f"executable = {venv / 'gone' / 'python'}"]
    configuration.write_text("\n".join(gone + kept), "utf-8")
    for link in venv.glob("bin/python*"):
        link.unlink()
        link.symlink_to(venv / "gone" / "python")


@pytest.mark.slow
def test_the_readmes_commands_and_a_python_that_was_removed(tmp_path):
    assert not UNDER_WINE or locale.getencoding() == "cp949"
    (clone := tmp_path / "홍길동" / "내 문서" / "banrye").mkdir(parents=True)
    for name in ("run.py", "pyproject.toml", "hatch_build.py", "requirements-dev.txt", "README.md"):
        shutil.copy(ROOT / name, clone)
    for name in ("src", "examples"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    solve = "run.py", "solve", 2206, "examples/maze.txt"
    first = run(*solve, cwd=clone)
    assert first.stdout == b"8\n" and SETTING_UP in first.stderr, first.stderr
    judged = run("run.py", "judge", "examples/2206_wrong.py", cwd=clone)
    assert judged.returncode == 1 and SETTING_UP not in judged.stderr
    assert b"4 2 00 10 11 00 Expected 5 Yours -1" in b" ".join(judged.stdout.split())
    kept = written(clone, ".venv/other/kept.txt", "")
    lose_its_python(clone / ".venv")
    again = run(*solve, cwd=clone)
    assert again.stdout == b"8\n" and SETTING_UP in again.stderr and kept.exists(), again.stderr


def test_a_32_bit_python_is_told_so(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    small = "import runpy, sys; sys.maxsize = 2**31 - 1; runpy.run_path('run.py', {}, '__main__')"
    done = run("-c", small, cwd=tmp_path)
    assert done.returncode == 1 and b"64-bit" in done.stderr and not (tmp_path / ".venv").exists()


def test_ctrl_c_lets_the_command_clean_up(tmp_path):
    cleaning = "import os, time; open('started', 'w'); time.sleep(1); os._exit(130)"
    interrupted = f"""
import _thread, os, runpy, sys, threading, time
def interrupt():
    while not os.path.exists("started"):
        time.sleep(0.01)
    _thread.interrupt_main() if {ON_WINDOWS} else os.kill(os.getpid(), 2)
threading.Thread(target=interrupt).start()
print(runpy.run_path(sys.argv[1])["wait_for"]([sys.executable, "-c", {cleaning!r}]))
"""
    assert run("-c", interrupted, ROOT / "run.py", cwd=tmp_path).stdout.split() == [b"130"]
