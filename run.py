"""Run banrye from a checkout, with nothing installed but Python.

    python run.py solve 2206 examples/maze.txt    any banrye command
    python run.py test [--all] [pytest options]   the tests; --all adds the full-size ones
    python run.py lint                            ruff, mypy and import-linter
    python run.py check [PROBLEM...]              everything that a built-in problem must pass
    python run.py bench NAME                      benchmarks/NAME.py

The first use makes a virtual environment in .venv, so the system's Python is never changed.
"""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(os.path.abspath(__file__)).parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
CONFIGURATION, STAMP = VENV / "pyvenv.cfg", VENV / "installed.txt"
REQUIREMENTS = "pyproject.toml", "requirements-dev.txt"

TOO_OLD = "banrye needs Python 3.11 or later.\nPython 3.11 이상이 필요합니다."
NOT_64_BIT = (
    "This Python is 32-bit, and banrye needs a 64-bit one. Install it from python.org.\n"
    "이 Python은 32비트입니다. python.org에서 64비트(64-bit) Python을 설치해 주세요."
)


def set_up(with_tools):
    installed = STAMP.read_text() if STAMP.exists() else ""
    if installed.startswith(stamp() + " tools" * with_tools):
        return
    print(
        "Setting up .venv, only this once. 처음 한 번만 설치합니다...", file=sys.stderr, flush=True
    )
    if not venv_works():
        make_venv()
    tools = ["-r", str(ROOT / "requirements-dev.txt")] if with_tools else []
    install = [*pip_command(), "install", "-q", "--disable-pip-version-check", "-e", str(ROOT)]
    if subprocess.call([*install, *tools], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("pip could not install the dependencies; its message is above.")
    make_source_path_relative()
    STAMP.write_text(stamp() + " tools" * with_tools)


def stamp():
    """Changes with the folder, the requirements, and the Python that .venv was made from."""
    facts = [str(ROOT), *((ROOT / name).read_bytes() for name in REQUIREMENTS)]
    try:
        lines = CONFIGURATION.read_text("utf-8", "replace").splitlines()
        origins = [line.partition(" = ")[2] for line in lines if line.startswith("executable")]
        facts += [(each.st_size, each.st_mtime) for each in map(os.stat, [PYTHON, *origins])]
    except OSError:
        facts.append("no Python")
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def venv_works():
    """Not after its Python was removed, or was upgraded and so looks for packages elsewhere."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        return subprocess.call([PYTHON, "-I", "-c", "import psutil"], **quiet) == 0
    except OSError:
        return False


def make_venv():
    """Debian and Ubuntu ship Python without ensurepip, but often with a pip of their own."""
    for part in (SCRIPTS, VENV / "lib", VENV / "Lib"):  # whatever else is kept there stays
        shutil.rmtree(part, ignore_errors=True)
    make = [getattr(sys, "_base_executable", sys.executable), "-m", "venv", str(VENV)]
    if importlib.util.find_spec("ensurepip") and subprocess.call(make, stdout=sys.stderr) == 0:
        return
    if not importlib.util.find_spec("pip") or subprocess.call([*make, "--without-pip"]):
        sys.exit(
            "This Python has neither venv nor pip. On Debian or Ubuntu: apt install python3-venv"
        )


def pip_command():
    if any(SCRIPTS.glob("pip*")):
        return [PYTHON, "-m", "pip"]
    return [sys.executable, "-m", "pip", "--python", PYTHON]


def make_source_path_relative():
    """pip writes it whole, in UTF-8. Python may read it as CP949, and then die on a Hangul folder."""
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    for link in VENV.glob(packages + "/*banrye.pth"):
        link.write_text(os.path.relpath(ROOT / "src", link.parent))


def wait_for(command):
    """Ctrl-C reaches it too, and `subprocess` would then kill it before it has cleaned up."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(TOO_OLD)
    if sys.maxsize < 2**32:
        sys.exit(NOT_64_BIT)
    task, rest = (arguments[0] if arguments else ""), arguments[1:]
    set_up(with_tools=task in ("test", "lint", "bench", "check"))
    if task == "test":
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every command compiles banrye anew
        rest = ["-m=" if argument == "--all" else argument for argument in rest]
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *rest], cwd=ROOT)
    if task == "lint":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        tools = ([SCRIPTS / name, *options] for name, *options in checks)
        return int(any([subprocess.call(tool, cwd=ROOT) for tool in tools]))  # noqa: C419
    if task == "check":
        return subprocess.call([PYTHON, "-m", "checks", *rest], cwd=ROOT)
    if task == "bench" and rest:
        return subprocess.call([PYTHON, "-m", "benchmarks." + rest[0], *rest[1:]], cwd=ROOT)
    os.environ["BANRYE_RUN_PY"] = sys.argv[0]  # for the commands that a report suggests
    banrye = [PYTHON, "-P", "-m", "banrye", *arguments]
    return wait_for(banrye) if os.name == "nt" else os.execv(PYTHON, banrye)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
