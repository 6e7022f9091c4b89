"""What judging costs: making tests, the overhead for each, and a full pass."""

import statistics
import time

from banrye.judge.grading.workspace import Workspace
from benchmarks.timing import (
    BANRYE,
    bare_commands,
    first_problems,
    header,
    own_home,
    row,
    run,
    textbook,
)


def making_tests():
    seconds = {}
    for entry in first_problems():
        started = time.perf_counter()
        for fixed in Workspace().problems.subject(entry.id).inputs.fixed_tests():
            fixed.load()
        seconds[entry.id] = time.perf_counter() - started
    slowest = max(seconds, key=seconds.get)
    row("Making a problem's tests on first use, slowest", f"{seconds[slowest]:.1f} s ({slowest})")


def overhead(scratch):
    workspace, path = Workspace(), textbook("boj-2206") / "main.cpp"
    program = workspace.toolbox.build(path.read_text(), workspace.toolbox.languages["cpp"])
    grader = workspace.grader(program, workspace.problems.subject("2206"))
    test = grader.subject.inputs.fixed_tests()[0].load()
    (scratch / "input").write_bytes(test.input)
    bare_command, ours, bare = bare_commands("boj-2206", scratch)["main.cpp"], [], []
    for _ in range(200):
        started = time.perf_counter()
        assert grader.cold(test).verdict == "AC"
        ours.append(time.perf_counter() - started)
        bare.append(run(bare_command, scratch / "input")[0])
    extra = statistics.median(ours) - statistics.median(bare)
    row("Overhead of a cold test over the bare program", f"{extra * 1000:.1f} ms")
    judge = [BANRYE, "judge", path, "--problem=2206", "--search=0"]
    row(
        "A right C++ 2206, `--search 0`",
        f"{statistics.median(run(judge)[0] for _ in range(3)):.2f} s",
    )


def full_passes():
    programs = [(each.id, textbook(each.id) / "main.py") for each in first_problems()[:20]]
    seconds = [run([BANRYE, "judge", path, "--problem", name])[0] for name, path in programs]
    row("A right Python program, median of 20 problems", f"{statistics.median(seconds):.1f} s")


with own_home() as folder:
    header("Measure", "Figure")
    making_tests()
    overhead(folder)
    full_passes()
