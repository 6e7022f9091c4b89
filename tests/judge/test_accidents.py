"""Each accident gets its verdict in bounded time and memory, and leaves no process behind."""

import os
import subprocess
import sys
from uuid import uuid4

import pytest

from tests.judge.programs import c, java, node, python
from tests.support import (
    ON_WINDOWS,
    UNDER_WINE,
    codes,
    each_named,
    eventually,
    judged,
    need,
    processes_in,
    textbook,
    written,
)

DEEP = "import sys\nsys.setrecursionlimit(10**7)\ndef deep(n): return n and deep(n - 1)\ndeep(10**6 * (sys.version_info >= (3, 11)))"
ACCIDENTS = {
    "endless-loop": ("py", python("while True: pass"), "TLE", "hang"),
    "sleep": ("py", python("import time; time.sleep(999)"), "TLE", "asleep"),
    "java-deadlock": ("java", java(before="Thread.currentThread().join();"), "TLE", "asleep"),
    "endless-printing": ("cpp", c(before='for (;;) puts("again");'), "OLE", None),
    "growing-memory": (
        "py",
        python("kept = []\nwhile True: kept.append(b'x' * 10**7)"),
        "MLE",
        None,
    ),
    "java-heap": (
        "java",
        java(
            before="List<long[]> kept = new ArrayList<>(); while (args != null) kept.add(new long[1 << 20]);"
        ),
        "MLE",
        None,
    ),
    "noisy-stderr": ("py", python("import sys; sys.stderr.write('x' * 2 * 10**7)"), "AC", None),
    "java-deep-recursion": (
        "java",
        java(
            members="static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }",
            before="deep(1000000);",
        ),
        "AC",
        None,
    ),
    "c-deep-recursion": (
        "c",
        c(
            "int deep(int n) { volatile int a[8]; a[0] = n; return n ? deep(n - 1) + a[0] % 2 : 0; }",
            "k = deep(1000000);",
        ),
        "AC",
        None,
    ),
    "silent-exit": ("c", c(after="return 3;"), "RE", None),
    "no-output": ("py", python(after="pass"), "WA", "no-output"),
    "not-utf8": ("c", c(after='puts("\\xff\\xfe");'), "WA", "not-utf8"),
    "debug-print": ("py", python("print('start')"), "WA", "debug-output"),
    "two-solutions": ("py", python() + python(), "RE", "two-solutions"),
    "extra-spaces": ("py", python(after="print(answer.replace(' ', '  '))"), "PE", None),
    "unstable": ("py", python("import random", "print(answer, random.random())"), "WA", "unstable"),
    "unfinished": ("java", "class Main { }", "CE", "no-main"),
}


@each_named("accident", ACCIDENTS, quick=["no-output", "extra-spaces", "unstable"])
def test_accident(accident, tmp_path):
    extension, source, verdict, note = ACCIDENTS[accident]
    path = written(tmp_path, f"1158.{extension}", source)
    report = judged(path, time_factor=0.1 if verdict == "TLE" else None)
    assert report.verdict == verdict, report
    note = "hang" if note == "asleep" and UNDER_WINE else note  # which has no CPU clock
    assert note is None or note in codes(report), report.notes
    assert (report.counterexample is None) == (verdict in ("AC", "CE"))


@pytest.mark.slow
def test_python_recursion_a_million_deep(tmp_path):
    assert judged(written(tmp_path, "1158.py", python(DEEP))).verdict == "AC"


FLOODING = """
public class Solution {
    static int flood(int left, long a, long b, long c) {
        return left == 0 ? 0 : 1 + flood(left - 1, b, c, a);
    }
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int t = 1, cases = in.nextInt(); t <= cases; t++) {
            flood(DEPTH, 1, 2, 3);
            String word = in.next(), back = new StringBuilder(word).reverse().toString();
            System.out.println("#" + t + " " + (word.equals(back) ? 1 : 0));
        }
    }
}
"""


@pytest.mark.slow
@pytest.mark.parametrize(("depth", "verdict"), [(12_000, "AC"), (500_000, "RE")])
def test_java_on_swea_can_flood_a_grid_of_100_by_100(depth, verdict, tmp_path):
    source = FLOODING.replace("DEPTH", str(depth))
    assert judged(written(tmp_path, "swea_1989.java", source)).verdict == verdict


def test_a_left_over_child_is_ended(tmp_path):
    child = f"[sys.executable, '-c', 'import time; time.sleep(99)', {(mark := uuid4().hex)!r}]"
    source = python(f"import subprocess, sys; subprocess.Popen({child}, start_new_session=True)")
    assert judged(written(tmp_path, "1158.py", source)).verdict == "AC"
    assert eventually(lambda: not processes_in(mark), seconds=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "kind", "line"),
    [
        (
            "1158.java",
            java(
                "package a;", "public class 풀이", "int[] few = new int[1]; few[args.length + 1]++;"
            ),
            "ArrayIndexOutOfBoundsException",
            8,
        ),
        (
            "1158.cpp",
            c("#include <stack>", "std::stack<int> s; s.pop(); while (s.top() + 1) s.pop();"),
            "SIGSEGV",
            5,
        ),
        ("1158.js", node(before="\nnull.x;"), "TypeError", 2),
    ],
)
def test_a_crash_has_its_reason_and_the_users_line(name, source, kind, line, tmp_path):
    path = tmp_path / name
    path.write_text(source, encoding="utf-8")
    report = judged(path)
    assert (report.verdict, report.crash.kind) == ("RE", kind), report
    if not (ON_WINDOWS and name.endswith(".cpp")):  # MinGW has no sanitizers
        assert report.crash.message and report.line == line


@each_named("extension", ["py", "java", "cpp", "js"], quick=["py", "cpp", "js"])
def test_a_compile_error_names_the_users_file_and_line(extension, tmp_path):
    report = judged(
        written(
            tmp_path,
            f"내 1158.{extension}",
            ";\n;\n) main\n".replace(";", "pass" if extension == "py" else ";"),
        )
    )
    assert (report.verdict, report.line) == ("CE", 3)
    assert f"내 1158.{extension}" in report.compiler_message


@pytest.mark.slow
def test_one_wrong_line_among_a_million(tmp_path):
    source = (textbook("boj-11729") / "main.cpp").read_text().replace("int main(", "int right(")
    source = (
        "#include <sstream>\n"
        + source.replace("sync_with_stdio(false)", "sync_with_stdio(true)").rstrip()[:-1]
    )
    source += """return 0; }
    int main() {
        std::ostringstream kept;
        auto real = std::cout.rdbuf(kept.rdbuf());
        right();
        std::cout.rdbuf(real);
        std::string text = kept.str();
        if (text.size() > 4000000) text[4000000] = '7';
        std::cout << text;
    }"""
    found = judged(written(tmp_path, "11729.cpp", source)).counterexample
    assert (found.input, found.truncated, found.difference.actual.line) == ("20\n", True, 1_000_000)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["main.cpp", "Main.java", "main.py"])
def test_the_runtime_is_not_charged_against_a_4_mb_limit(name):
    assert judged(textbook("boj-2346") / name, 2346).verdict == "AC"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="compares with GNU time")
@pytest.mark.parametrize("megabytes", [0, 100])
def test_memory_agrees_with_gnu_time(megabytes, tmp_path):
    need("gcc", "/usr/bin/time")
    touch = f"static volatile char big[({megabytes} << 20) + 1]; for (int i = 0; i < sizeof big; i += 512) big[i] = 1;"
    path = written(tmp_path, "1158.c", c(before=touch))
    subprocess.run(["gcc", "-O2", "-w", path, "-o", tmp_path / "plain"], check=True)
    timed = subprocess.run(
        ["/usr/bin/time", "-f%M", tmp_path / "plain"], input=b"5000 7", capture_output=True
    )
    assert judged(path).memory_mb == pytest.approx(int(timed.stderr) / 1024, rel=0.1, abs=1)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="pins processes to one core")
def test_a_busy_machine_causes_no_time_out(tmp_path):
    pin = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    busy = [subprocess.Popen([sys.executable, "-c", pin + "while True: pass"]) for _ in range(8)]
    work = pin + "import time\nwhile n == 6 and time.process_time() < 0.4: pass\nprint(answer)"
    try:
        assert (
            judged(written(tmp_path, "1158.py", python(after=work)), time_factor=0.1).verdict
            == "AC"
        )
    finally:
        for process in busy:
            process.kill()
            process.wait()
