"""A standalone script works with nothing installed, and leaves nothing behind."""

import os
import subprocess
import sys

import pytest

from banrye.problems.catalogue import find
from banrye.problems.export.standalone import standalone
from tests.support import each_with_depth, need, posix_only, written

BARE = [sys.executable, "-I", "-S"]
MOST_BYTES = 128 << 10  # the package format's default limit on a submission


def solver(entry):
    return f"""
        import sys
        from banrye.problems.catalogue import find
        code = find({entry.id!r}).code
        print(code.solve(sys.stdin.read(), code.readable[0].name).output, end="")
    """


def run(python, entry, main, folder, given=""):
    script = written(folder, "script.py", standalone(entry, main))
    environment = os.environ | {"TMPDIR": str(folder), "PYTHONPATH": ""}
    done = subprocess.run(
        [*python, script], input=given, capture_output=True, text=True, env=environment
    )
    assert list(folder.iterdir()) == [script] and script.stat().st_size < MOST_BYTES
    return done


@pytest.mark.slow
@each_with_depth
def test_it_answers_as_banrye_does(entry, tmp_path):
    given = entry.facts.examples[0]
    done = run(BARE, entry, solver(entry), tmp_path, given)
    assert done.stdout == entry.code.solve(given).output, done.stderr


def test_a_long_input_needs_no_numpy(tmp_path):
    entry, given = find("17298"), "100000\n" + "1 " * 100_000
    assert run(BARE, entry, solver(entry), tmp_path, given).stdout.split() == ["-1"] * 100_000


@pytest.mark.parametrize("python", [BARE, pytest.param(["pypy3"], marks=posix_only)])
def test_main_keeps_its_text_input_and_exit_code(python, tmp_path):
    need(python[0])
    main = "import sys, tomllib\nprint('''a\\tb''', \"{}\", input())\nsys.exit(42)"
    done = run(python, find("1158"), main, tmp_path, "given\n")
    assert (done.returncode, done.stdout) == (42, "a\tb {} given\n"), done.stderr
