"""A warm run behaves as a cold one, or is not used."""

import sys
from contextlib import closing

import pytest

from banrye.judge.grading.workspace import Workspace
from tests.diagnose.test_cases import CASES
from tests.judge.programs import c, java, node, python
from tests.support import TOOLS, each_named, need, posix_only

EXTENSIONS = {"python": ".py", "java": ".java", "cpp": ".cpp", "c": ".c", "node": ".js"}
SOLVE = node().replace('require("fs").readFileSync(0)', "text")
LINES = "const lines = require('readline').createInterface({ input: process.stdin, output: process.stdout });"
ALIKE = {
    "module-state": (
        "python",
        python(
            "import math, builtins\nassert not hasattr(math, 'seen') and not hasattr(builtins, 'seen')\nmath.seen = builtins.seen = 1"
        ),
    ),
    "replaced-builtins": (
        "python",
        python(
            "import sys, builtins\nreal = print\nbuiltins.print = lambda text: real(text[1:]) if n > 3 else real(text)"
        ),
    ),
    "recursion-limit": (
        "python",
        python(
            after="import sys\ndef deep(n): return n and deep(n - 1)\ndeep(979 + 3 * n)\nsys.setrecursionlimit(9999)\nprint(answer)"
        ),
    ),
    "descriptors": (
        "python",
        python(
            "import os",
            "os.write(1, answer.encode()); os.close(1)",
            "os.read(0, os.fstat(0).st_size)",
        ),
    ),
    "unflushed-file": (
        "python",
        python("out = open(1, 'w')", "out.write(answer)", "open(0).read()"),
    ),
    "closed-streams": (
        "python",
        python(
            "import sys",
            "print(answer); sys.stdout.close(); sys.stdin.close()",
            "sys.stdin.buffer.readline()",
        ),
    ),
    "exits": ("python", python(after="print(answer)\n[exit, quit][n % 2](n // 4)")),
    "at-exit": ("python", python("import atexit", "atexit.register(print, answer)")),
    "thread": (
        "python",
        python(
            "import threading, time",
            "threading.Thread(target=lambda: time.sleep(0.01) or print(answer)).start()",
        ),
    ),
    "main-guard": (
        "python",
        python(after="if __name__ == '__main__': print(answer if n < 5 else [][0])"),
    ),
    "java-statics": ("java", java(members="static int runs;", before="if (runs++ > 0) return;")),
    "java-exit": (
        "java",
        java(
            after='System.out.println(answer); try { System.exit(n / 5); } finally { System.out.println("late"); }'
        ),
    ),
    "java-closed": (
        "java",
        java(
            after="System.out.println(answer); System.out.close(); System.out.println(1); System.in.close();"
        ),
    ),
    "java-unflushed": (
        "java",
        java(
            after="PrintWriter out = new PrintWriter(System.out); out.print(answer); if (n > 2) out.flush();"
        ),
    ),
    "java-thread": (
        "java",
        java(after='new Thread(null, () -> System.out.println(answer), "big", 1 << 26).start();'),
    ),
    "java-crash": ("java", java(after='System.out.println(answer + "".substring(n / 5));')),
    "node-state": (
        "node",
        node(
            before="if (typeof seen != 'undefined' || [].seen) throw 1; seen = Array.prototype.seen = 1;"
        ),
    ),
    "node-exit": (
        "node",
        node("process.stdin.fd")
        + "try { process.exit(n / 5 | 0) } finally { console.log('late') }",
    ),
    "node-lines": (
        "node",
        f"{LINES} let text = ''; lines.on('line', (line) => text += line).on('close', () => {{ {SOLVE} if (n == 3) null.x; if (n == 4) throw 4; process.exit(); }});",
    ),
    "node-closed": (
        "node",
        f"{LINES} lines.on('line', (text) => {{ lines.close(); {SOLVE} if (n > 5) process.stdout.write('%d'); if (n < 3) process.exit(); }});",
    ),
    "node-await": (
        "node",
        f"{LINES} (async () => {{ for await (const text of lines) {{ {SOLVE} if (n == 3) missing; if (n == 5) process.exit(2); }} }})();",
    ),
    "node-data": (
        "node",
        f"let text = ''; process.stdin.setEncoding('utf8').on('data', (more) => text += more).on('end', () => {{ {SOLVE} if (n > 6) console.log([n], '%d', 1n); }});",
    ),
    "cpp-globals": (
        "cpp",
        c("#include <vector>\nstd::vector<int> once(1);", "if (once[0]++) return 0;"),
    ),
    "cpp-crash": ("cpp", c(after="if (n == 3) *(volatile int *)0 = 1; return n / 5;")),
}


def grader_of(language, source):
    need(*TOOLS[EXTENSIONS[language]])
    workspace = Workspace()
    program = workspace.toolbox.build(source, workspace.toolbox.languages[language])
    grader = workspace.grader(program, workspace.problems.subject("1158"))
    grader.warm_up([])
    tests = [
        grader.subject.inputs.test_for("t", b"%d 1\n" % n) for n in (1, 2, 3, 4, 5, 6, 7, 8, 1)
    ]
    return closing(grader), tests


@each_named(
    "name", ALIKE, quick=["module-state", "exits", "java-statics", "cpp-globals", "node-await"]
)
def test_warm_and_cold_agree(name):
    if name.startswith("cpp") and sys.platform == "win32":
        pytest.skip("Windows has no fork")
    grader, tests = grader_of(*ALIKE[name])
    with grader as grader:
        assert grader.is_warm
        warm, cold = grader.quick(tests, patience=20), [grader.cold(test) for test in tests]
    assert [(o.verdict, o.crash) for o in warm] == [(o.verdict, o.crash) for o in cold]
    assert [o.output.split() for o in warm if not o.crash] == [
        o.output.split() for o in cold if not o.crash
    ]
    assert "AC" in {outcome.verdict for outcome in cold}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", python(after="while n == 3: pass\nprint(answer)")),
        ("java", java(after="while (n == 3) Thread.yield(); System.out.println(answer);")),
    ],
)
def test_a_hang_is_pinned_on_its_input_and_the_worker_comes_back(language, source):
    grader, tests = grader_of(language, source)
    with grader as grader:
        assert [outcome.verdict for outcome in grader.quick(tests, 2)] == ["AC", "AC", "TLE"]
        assert {outcome.verdict for outcome in grader.quick(tests[3:], 20)} == {"AC"}


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("node", f"const text = require('fs').readFileSync(0); setTimeout(() => {{ {SOLVE} }});"),
        ("node", node(before="console.log = (text) => require('fs').writeSync(1, text);")),
        (
            "node",
            node(
                before="const log = console.log; console.log = (text) => process.on('exit', () => log(text));"
            ),
        ),
        ("python", python("import signal")),
        ("python", python("import os", "print(answer, flush=True); os._exit(0)")),
        (
            "java",
            java(
                after="new PrintStream(new FileOutputStream(FileDescriptor.out), true).println(answer);"
            ),
        ),
    ],
)
def test_what_a_worker_cannot_imitate_runs_cold(language, source):
    grader, tests = grader_of(language, source)
    with grader as grader:
        assert not grader.is_warm
        assert [outcome.verdict for outcome in grader.quick(tests[:2], 20)] == ["AC", "AC"]


@pytest.mark.slow
@posix_only
def test_a_worker_that_never_starts_gives_way_to_cold_runs():
    grader, tests = grader_of("c", CASES["boj-11866.AC.libc-start.c"])
    with grader as grader:
        assert [outcome.verdict for outcome in grader.quick(tests[:2], 20)] == ["AC", "AC"]
        assert not grader.is_warm
