import ctypes
import os
import shutil
import signal
import subprocess
import sys
import textwrap
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from banrye.judge.grading.workspace import Workspace
from banrye.judge.pipeline import judge_file
from banrye.judge.request import Request
from banrye.problems.catalogue import entries, find
from banrye.problems.export.standalone import standalone
from banrye.problems.mistakes import read_mistakes
from banrye.problems.textbook import textbook_folder

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
BANRYE = [sys.executable, "-m", "banrye"]

ON_WINDOWS = sys.platform == "win32"
UNDER_WINE = ON_WINDOWS and hasattr(ctypes.cdll.ntdll, "wine_get_version")

posix_only = pytest.mark.skipif(ON_WINDOWS, reason="uses POSIX signals, terminals or scripts")
UNLIKE = """programmers-1844 programmers-43164 programmers-92341 programmers-42861 programmers-12951
programmers-12944 swea-1206 swea-1954 swea-1873 boj-1260 boj-10845 boj-1541""".split()  # noqa: SIM905


def each_of(problems, *, quick=lambda entry: True):
    """The others are slow, and in CI run only when their problem has changed."""
    marked = [
        pytest.param(e, id=e.id, marks=[] if quick(e) else [pytest.mark.slow]) for e in problems
    ]
    return pytest.mark.parametrize("entry", marked)


def each_named(argument, names, *, quick):
    """Only those in `quick` are among the quick tests."""
    assert set(quick) <= set(names)
    marked = [pytest.param(n, marks=[] if n in quick else [pytest.mark.slow]) for n in names]
    return pytest.mark.parametrize(argument, marked)


def has_quick_oracle(entry):
    return entry.id != "boj-14502"  # it tries every three walls


every_problem = each_of(entries())
each_with_depth = each_of(entry for entry in entries() if entry.has("story"))
each_kind_of_format = each_of(entry for entry in entries() if entry.is_first or entry.id in UNLIKE)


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
    done.stdout, done.stderr = (
        each.decode().replace(os.linesep, "\n") for each in (done.stdout, done.stderr)
    )
    return done


def interruptible(*arguments):
    """Start the command with Ctrl-C working, even if the tests run as a background job."""
    return subprocess.Popen(
        [*BANRYE, *map(str, arguments)],
        preexec_fn=None
        if os.name == "nt"
        else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE),
    )


def missing(why):
    """Skips, except in CI, where everything must be there."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


def need(*programs):
    for program in programs:
        if shutil.which(program) is None:
            missing(f"{program} is not installed")


def shared(*parts):
    if not (path := SHARED.joinpath(*parts)).exists():
        missing(f"{path} is absent: the sites' samples and the study notes are not ours to ship")
    return path


TOOLS = {".java": ["javac", "java"], ".cpp": ["g++"], ".c": ["gcc"], ".js": ["node"], ".py": []}


def judged(path, problem=None, search=0, time_factor=None, language=None):
    """The report on a file, from the judge itself with real compilers and processes."""
    need(*TOOLS.get(path.suffix, []))
    workspace = Workspace(time_factor)
    subject = problem and workspace.problems.subject(str(problem))
    request = Request(subject, workspace.toolbox.languages.get(language), search, seed=1)
    return judge_file(workspace, path, request)


def written(folder, name, text, encoding="utf-8"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(textwrap.dedent(text).lstrip("\n").encode(encoding))
    return path


def textbook(problem):
    return textbook_folder(find(problem))


def mistake_file(folder, problem, name):
    (mistake,) = (each for each in read_mistakes(find(problem)) if each.name == name)
    return written(folder, *mistake.program(standalone))


def codes(report):
    return {note.code for note in filter(None, [*report.notes, report.error])}


def processes_in(folder):
    """Those whose command line mentions the folder."""
    commands = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):  # it is starting or ending
            commands.append(" ".join(process.cmdline()))
    return [command for command in commands if str(folder) in command]


SLEEPER = """import os, sys
os.execv(sys.executable, [sys.executable, "-c", "import time; time.sleep(99)", __file__])"""


def is_asleep(home):
    """Whether SLEEPER has been built in that home, and has started."""
    return any("time.sleep" in command for command in processes_in(home))


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return outcome


def likeness_by(fails):
    """A shrinking engine's predicate, from one that says whether a single input fails."""
    return lambda inputs: ["same" if fails(each) else "passes" for each in inputs]
