import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from banrye.problems.catalogue import entries

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
TEXTBOOK = ROOT / "benchmarks" / "textbook"
BANRYE = [sys.executable, "-m", "banrye"]

every_problem = pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.id)


def banrye(*arguments, input=b"", cwd=None, **environment):
    """Run the real command. Its output comes back as text."""
    done = subprocess.run(
        [*BANRYE, *map(str, arguments)],
        input=input.encode() if isinstance(input, str) else input,
        capture_output=True,
        cwd=cwd,
        env={**os.environ, "BANRYE_LANG": "en", "PYTHONIOENCODING": "utf-8", **environment},
        timeout=300,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def interruptible(*arguments):
    """Start the command with Ctrl-C working, even if the tests run as a background job."""
    return subprocess.Popen(
        [*BANRYE, *map(str, arguments)],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE),
    )


def need(*programs):
    """Skip without these programs, except in CI, where their absence is a failure."""
    for program in programs:
        if shutil.which(program) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def shared(*parts):
    path = SHARED.joinpath(*parts)
    if not path.exists():
        pytest.skip("the sites' samples and the study notes are not ours to ship, and are absent")
    return path
