"""What trace and locate must do under every toolchain and system."""

import json

from tests.support import banrye, written
from tests.trace.programs import MAZE, MAZES, SUMS, line_of

SLIPS = {
    "py": ("+= x", "= x"),
    "java": ("+= x", "= x"),
    "cpp": ("x <= ", "x < "),
    "js": ("+= x", "= x"),
}
SMALL_SUMS = """
function = "solution(a, b) -> long"
input = "a b: -99..99"
examples = ["3\\n5"]
"""


def check_trace(suffix, folder):
    path, given = written(folder, f"미로.{suffix}", MAZES[suffix]), written(folder, "in", MAZE)
    done = banrye("trace", path, given, "--problem", 2178, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    told = json.loads(done.stdout)
    grids = [each["changed"]["dist"] for each in told["steps"] if "dist" in each["changed"]]
    assert told["output"] == "4\n" and grids[-1][1][:3] == [0, 3, 4]


def check_locate(suffix, folder):
    source = SUMS[suffix].replace(*SLIPS[suffix])
    path = written(folder, f"합.{suffix}", source)
    # Small bounds, so that a slow machine's timing cannot decide which edit passes.
    written(folder, "합/problem.toml", SMALL_SUMS)
    written(folder, "합/solution.py", "def solve(a, b): return (a + b) * (abs(a - b) + 1) // 2")
    done = banrye("judge", path, "--problem", folder / "합", "--locate-seconds", 90, "--json")
    first = json.loads(done.stdout)["suspects"][0]
    assert first["edit"] and first["line"] == line_of(source, SLIPS[suffix][1])
