"""Judging, beside commit c5e55b4 in the same run. Give a clone of testcase-ac for the pack's rows.

python run.py bench release [--pack DIR] [pack] [wrong] [right] [folder]
"""

import json
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import banrye
from banrye.problems.export.standalone import standalone
from banrye.problems.mistakes import read_mistakes
from benchmarks.timing import ENVIRONMENT, first_problems, header, own_home, row, textbook

RELEASE = "c5e55b4"
NUMBERS = "import sys\nn, *a = map(int, sys.stdin.read().split())\n"
# Each passes the smallest inputs.
WRONG_IN_PACK = {
    "boj-1912": NUMBERS + "print(max(max(a), sum(a)))",
    "boj-11722": NUMBERS + "print(1 + sum(x > y for x, y in zip(a, a[1:])))",
    "boj-2156": NUMBERS + "print(sum(x for i, x in enumerate(a) if i % 3 != 2))",
    "boj-11399": NUMBERS + "print(sum(x * i for i, x in enumerate(sorted(set(a))[::-1], 1)))",
    "boj-11055": NUMBERS + "print(max(max(a), sum(y for x, y in zip([0] + a, a) if x < y)))",
}


class Side:
    def __init__(self, source, home):
        self.home = home
        self.variables = ENVIRONMENT | {"PYTHONPATH": str(source), "BANRYE_HOME": str(home)}

    def start(self, *arguments):
        command = [sys.executable, "-P", "-m", "banrye", *map(str, arguments), "--lang=en"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, env=self.variables, **pipes)

    def timed(self, *arguments):
        shutil.rmtree(self.home / "data" / "counterexamples", ignore_errors=True)
        started = time.perf_counter()
        output = self.start(*arguments).communicate()[0]
        return time.perf_counter() - started, output

    def to_counterexample(self, problem, source):
        """A comment makes it a file that has not been built."""
        (path := self.home / "wrong.py").write_text(f"{source}\n# {time.time()}\n")
        seconds, output = self.timed("judge", path, "--problem", problem, "--seed=1")
        assert b"Counterexample" in output, (problem, output)
        return seconds


def compared(what, pairs):
    before, now = map(statistics.median, zip(*pairs, strict=True))
    row(what, f"{before:.2f} s", f"{now:.2f} s", f"{before / now:.2f}×")


def in_pack(sides, pack):
    compared("`pack add`, once", [[side.timed("pack", "add", pack, "--yes")[0] for side in sides]])
    for what in ("First judging of a pack problem", "The same again"):
        pairs = [
            [side.to_counterexample(*each) for side in sides] for each in WRONG_IN_PACK.items()
        ]
        compared(f"{what}, to a counterexample (median of {len(pairs)})", pairs)


def built_in(sides):
    mistakes = [each for entry in first_problems() for each in read_mistakes(entry)]
    wrong = [
        (each.entry.id, each.program(standalone)[1])
        for each in mistakes
        if each.trap and each.verdict != "TLE" and not each.is_playable and each.on.endswith(".py")
    ][::3]
    for what in ("A built-in problem's first failure", "The same again"):
        pairs = [[side.to_counterexample(*each) for side in sides] for each in wrong]
        compared(f"{what}, to a counterexample (median of {len(pairs)})", pairs)


def right_2206(sides):
    arguments = "judge", textbook("boj-2206") / "main.py", "--problem=2206"
    pairs = [[side.timed(*arguments)[0] for side in sides] for _ in range(4)]
    compared("A pass for a right Python 2206", pairs[1:])
    started, judge = time.perf_counter(), sides[1].start(*arguments)
    assert b"small inputs" in judge.stderr.readline()
    row(
        "Until it says that the small inputs passed",
        "",
        f"{time.perf_counter() - started:.2f} s",
        "",
    )
    judge.communicate()


def unchanged_folder(sides, folder):
    problems = ("boj-1158", "boj-2346", "boj-14503", "boj-11866", "boj-3190")
    for number in range(250):
        problem = problems[number % len(problems)]
        source = (textbook(problem) / "main.py").read_text() + f"# file {number}\n"
        (path := folder / f"member{number // 5}" / f"{problem}.py").parent.mkdir(
            parents=True, exist_ok=True
        )
        path.write_text(source + "print(0)\n" * (number % 11 == 10))
    sides[1].start("judge", folder).communicate()
    started = time.perf_counter()
    reports = sides[1].start("judge", folder, "--json").communicate()[0].splitlines()
    now = time.perf_counter() - started
    assert [json.loads(each)["remembered"] for each in reports] == [True] * 250
    compared("An unchanged folder of 250 files", [(sides[0].timed("judge", folder)[0], now)])


with own_home() as scratch:
    source, words = Path(banrye.__file__).parent.parent, sys.argv[1:]
    git = ["git", "-c", "safe.directory=*", "-C", source.parent, "archive", RELEASE, "src"]
    subprocess.run(["tar", "x", "-C", scratch], input=subprocess.check_output(git), check=True)
    sides = Side(scratch / "src", scratch / "before"), Side(source, scratch / "now")
    for side in sides:
        side.timed("doctor")
        side.timed("judge", textbook("boj-1158") / "main.py", "--problem=1158", "--search=0.1")
    wanted = set(words) & {"pack", "wrong", "right", "folder"} or {
        "pack",
        "wrong",
        "right",
        "folder",
    }
    header("Measure", RELEASE, "Now", "Faster by")
    if "wrong" in wanted:
        built_in(sides)
    if "right" in wanted:
        right_2206(sides)
    if "folder" in wanted:
        unchanged_folder(sides, scratch / "study")
    if "pack" in wanted and "--pack" in words:
        in_pack(sides, Path(words[words.index("--pack") + 1]).resolve())
