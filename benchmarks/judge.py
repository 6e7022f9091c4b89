"""What judging costs: making tests, overhead for each, and the wait for a counterexample."""

import shutil
import statistics
import time

from banrye.judge.grading.workspace import Workspace
from banrye.problems.export.standalone import standalone
from banrye.problems.mistakes import read_mistakes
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

# One comparison of the textbook program turned round; a comment then forces a new build.
EDITS = [("boj-17298", "] < ", "] <= "), ("boj-1914", "<= 20", "< 20"), ("boj-2206", "-1", "0")]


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


def counterexamples(scratch):
    mistakes = [each for entry in first_problems() for each in read_mistakes(entry)]
    # A patched method brings banrye's own start-up with it, which no learner's program does.
    wrong = [
        each for each in mistakes if each.trap and each.verdict != "TLE" and not each.is_playable
    ]
    for suffix, comment in ((".py", "#"), (".java", "//"), (".cpp", "//")):
        sources = [
            (each.entry.id, each.program(standalone)[1])
            for each in wrong
            if each.on.endswith(suffix)
        ]
        for problem, old, new in EDITS:
            right = next(textbook(problem).glob(f"*{suffix}")).read_text()
            sources.append((problem, right.replace(old, new)))
        seconds = []
        for number, (problem, source) in enumerate([sources[0], *sources]):
            shutil.rmtree(scratch / "data", ignore_errors=True)
            (path := scratch / f"wrong{suffix}").write_text(f"{source}\n{comment} {number}\n")
            elapsed, output = run([BANRYE, "judge", path, "--problem", problem, "--json"])
            seconds += [elapsed] * (number > 0 and b'"counterexample": {' in output)
        what = f"Command to counterexample, median of {len(seconds)} `{suffix}` programs"
        row(what, f"{statistics.median(seconds):.2f} s")


with own_home() as folder:
    header("Measure", "Figure")
    making_tests()
    overhead(folder)
    counterexamples(folder)
