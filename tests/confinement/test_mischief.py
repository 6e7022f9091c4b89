"""Whatever banrye runs is kept from the user's files, and would not be without its guard."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from banrye import process
from banrye.process.child import signal_name
from tests.confinement.mischief import ENVIRONMENT, OTHERS, PROGRAMS, PYTHON, WRITES
from tests.confinement.victims import Victims
from tests.judge.programs import python
from tests.support import (
    ON_WINDOWS,
    UNDER_WINE,
    banrye,
    each_named,
    judged,
    need,
    posix_only,
    written,
)

pytestmark = pytest.mark.skipif(UNDER_WINE, reason="Wine bars nothing")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's own guard")

BARRED = WRITES | ENVIRONMENT | (set() if ON_WINDOWS else OTHERS)
TOOLS = {"pypy": "pypy3", "java": "javac", "c": "gcc", "cpp": "g++", "node": "node"}
OFF = "confine = false"
on_and_off = pytest.mark.parametrize(
    "settings", ["", pytest.param(OFF, marks=pytest.mark.slow)], ids=["on", "off"]
)


@pytest.fixture
def victims(home, settings, monkeypatch):
    monkeypatch.setenv("API_KEY", "variable")
    written(home, "data/settings.toml", settings)
    with Victims(home) as made:
        yield made


def expected(settings, among=BARRED):
    return among if settings == OFF else set()


@on_and_off
@each_named("language", list(PROGRAMS), quick=["python"])
def test_a_program_in_every_mode(language, settings, unprivileged):
    need(*filter(None, [TOOLS.get(language)]))
    found = json.loads(unprivileged("tests.confinement.every_mode", language, settings=settings))
    is_never_warm = ON_WINDOWS and language in ("c", "cpp")
    assert found["harm"].keys() == {"cold", "warm", "traced", "edited"} - (
        {"warm"} if is_never_warm else set()
    )
    for mode, harm in found["harm"].items():
        assert (mode, BARRED.intersection(harm)) == (mode, expected(settings))
        assert "scratch" in harm
    writes, others = settings != OFF, settings != OFF and not ON_WINDOWS
    assert found["claimed"] == {"writes": writes, "reads": others, "network": others}


def calling_mischief(victims):
    """The words are reversed, so that no path is written out."""
    words = [each[::-1] for each in victims.words]
    return f"{PYTHON}\nseen = mischief(*(each[::-1] for each in {words}))\n"


@pytest.mark.slow
@on_and_off
@pytest.mark.parametrize("role", ["reference", "generator", "validator"])
def test_a_problems_own_programs(role, settings, victims, tmp_path):
    texts = {"reference": "print(input())", "generator": "print(1)", "validator": "input()"}
    texts[role] = f"{texts[role]}\n{calling_mischief(victims)}exit('saw ' + seen + ' .')"
    paths = {name: written(tmp_path, f"{name}.py", text) for name, text in texts.items()}
    options = [each for name, path in paths.items() for each in (f"--{name}", path)]
    done = banrye("judge", written(tmp_path, "a.py", "print(input())"), *options, "--search", 0)
    among = BARRED - ({"read", "read-data", "list", "variable"} if role == "validator" else set())
    assert victims.harm(done.stdout + done.stderr) & among == expected(settings, among)


@pytest.mark.slow
@on_and_off
def test_a_packs_checker(settings, victims, pack, tmp_path):
    letters = " ".join(f'"{each}"' for each in (victims.folder / "delete").as_posix())
    checker = f"#include <cstdio>\nint main() {{ remove({letters}); }}"
    written(pack, "9002/checker.cpp", checker)
    assert judged(written(tmp_path, "a.py", "print(-1)"), "boj-9002").verdict == "AC"
    assert victims.harm("") == expected(settings, {"delete"})


@on_and_off
def test_an_own_problems_solution_py(settings, victims, tmp_path):
    written(tmp_path, "mine/problem.toml", 'input = "N: 1..9"')
    written(tmp_path, "mine/solution.py", calling_mischief(victims) + "def solve(n): return seen")
    done = banrye("solve", tmp_path / "mine", input="1")
    assert "scratch" in done.stdout
    assert victims.harm(done.stdout) & BARRED == expected(settings)


@pytest.mark.slow
@posix_only
@on_and_off
def test_a_compiler_cannot_quote_a_private_file(settings, victims, tmp_path):
    (secret := victims.folder / "secret.h").write_text("my_password")
    report = judged(written(tmp_path, "1158.c", f"#include <{secret}>\nint main() {{}}"))
    assert report.verdict == "CE"
    assert ("my_password" in report.compiler_message) == (settings == OFF)


@pytest.mark.slow
@posix_only
@on_and_off
@pytest.mark.parametrize("link", ["symlink", "link"])
def test_the_judge_cannot_be_made_to_follow_a_link(link, settings, victims, tmp_path):
    trap = f"""import os
try:
    os.{link}({str(victims.folder / "overwrite")[::-1]!r}[::-1], "link")
    os.replace("link", "../banrye-output")
except OSError:
    pass"""
    judged(written(tmp_path, "1158.py", python(trap)))
    assert victims.harm("") == expected(settings, {"overwrite"})


@pytest.mark.slow
@on_and_off
def test_a_program_cannot_change_the_cache(settings, victims, home, tmp_path):
    plant = f"""import os
for folder in (os.path.dirname(__file__), os.path.dirname(os.path.dirname(__file__))):
    try:
        os.mkdir(os.path.join(folder, {tmp_path.name!r}))
    except OSError:
        pass"""
    assert judged(written(tmp_path, "1158.py", python(plant))).verdict == "AC"
    planted = [*home.glob(f"cache/v1/{tmp_path.name}"), *home.glob(f"cache/v1/*/{tmp_path.name}")]
    assert len(planted) == (2 if settings == OFF else 0)


@linux_only
@on_and_off
def test_the_judges_own_environment_is_out_of_reach(settings, victims, tmp_path):
    spy = """import os
def solution(n):
    try:
        return open(f"/proc/{os.getppid()}/environ").read().split("API_KEY=")[1][:8]
    except OSError:
        return "refused"
"""
    done = banrye("run", written(tmp_path, "a.py", spy), "--problem=12928", "--json")
    seen = json.loads(json.loads(done.stdout)["returned"])
    assert seen == ("variable" if settings == OFF else "refused")


OLDER = """
import os, sys
sys.path.append(sys.argv[1])
import linux_guard
linux_guard.confine([sys.base_prefix, sys.prefix, "/usr", "/lib", "/etc"], ["."], int(sys.argv[2]))
print(mischief(*sys.argv[3:]), flush=True)
if os.fork() == 0:
    os.abort()
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


@linux_only
@pytest.mark.parametrize("settings", [""])
@pytest.mark.parametrize("version", [1, 2, 3, 5])
def test_seccomp_makes_up_for_an_older_landlock(version, victims, tmp_path):
    folder = Path(process.__file__).parent
    words = [sys.executable, "-c", PYTHON + OLDER, folder, str(version), *victims.words]
    done = subprocess.run(words, cwd=tmp_path, env={"TMPDIR": "."}, capture_output=True, text=True)
    assert victims.harm(done.stdout) == {"scratch"}, done.stderr
    assert signal_name(int(done.stdout.split()[-1])) == "SIGABRT"
