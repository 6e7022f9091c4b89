"""Kill the judge at random moments, on one home, and look at what it leaves.

python run.py bench kills [COUNT]
"""

import json
import random
import subprocess
import sys
import time

import psutil

from banrye import solve
from banrye.problems.catalogue import find
from banrye.problems.export.standalone import standalone
from banrye.problems.mistakes import read_mistakes
from benchmarks.timing import BANRYE, ENVIRONMENT, header, own_home, row

PROBLEMS = ("boj-2206", "boj-1158", "boj-17298", "swea-5656")
PROGRAMS = [(name, each) for name in PROBLEMS for each in read_mistakes(find(name))]


def judge(problem, path):
    command = [BANRYE, "judge", path, "--problem", problem, "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, env=ENVIRONMENT)


def seconds_until_all_gone(home):
    """The judge's descendants are known by the scratch folder or the build that they use."""

    def is_ours(process):
        return str(home) in f"{process.info['cwd']} {process.info['cmdline']}"

    started = time.monotonic()
    while any(map(is_ours, psutil.process_iter(["cwd", "cmdline"]))):
        assert time.monotonic() - started < 30, "a program outlived its judge"
    return time.monotonic() - started


def saved_inputs(home):
    """Each one must be whole, and have its answer."""
    paths = set(home.glob("data/counterexamples/v1/*/*.in"))
    for path in paths:
        assert solve(path.parent.name, path.read_bytes()) == path.with_suffix(".ans").read_text()
    return paths


def main(home, count):
    ENVIRONMENT["TMPDIR"] = str(home)
    dice, saved, killed, longest = random.Random(0), set(), 0, 0
    while killed < count:
        problem, mistake = dice.choice(PROGRAMS)
        if dice.random() < 0.15:  # so that kills also land in building and in making tests
            subprocess.run([BANRYE, "cache", "--clear"], env=ENVIRONMENT, capture_output=True)
        name, source = mistake.program(standalone)
        (home / name).write_text(source)
        with judge(problem, home / name) as process:
            try:
                report = json.loads(process.communicate(timeout=dice.uniform(0.1, 2.5))[0])
                assert report["verdict"] == mistake.verdict, report
            except subprocess.TimeoutExpired:
                process.kill()
                killed += 1
        longest = max(longest, seconds_until_all_gone(home))
        before, saved = saved, saved_inputs(home)
        assert before <= saved, "a counterexample was lost"
    header("Kills", "Counterexamples, all whole", "Longest that a program outlived its judge")
    row(killed, len(saved), f"{longest:.2f} s")


with own_home() as folder:
    main(folder, int(sys.argv[1]) if sys.argv[1:] else 100)
