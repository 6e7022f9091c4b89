"""Distinct checked calls a second, beside cold starts of the same solution to Programmers 43165."""

import json
import statistics
import time

from banrye.judge.grading.workspace import Workspace
from benchmarks.timing import BANRYE, header, own_home, row, run

PROBLEM = "programmers-43165"
SOURCES = {
    "python": """
count = 0
def solution(numbers, target, at=0):
    global count
    if at == len(numbers):
        count += target == 0
    else:
        for sign in (1, -1):
            solution(numbers, target + sign * numbers[at], at + 1)
    return count
""",
    "node": """
let count = 0;
function solution(numbers, target, at = 0) {
    if (at === numbers.length) count += Number(target === 0);
    else [1, -1].forEach((sign) => solution(numbers, target + sign * numbers[at], at + 1));
    return count;
}
""",
    "java": """
class Solution {
    static int count = 0;
    static final int[] SIGNS = {1, -1};
    public int solution(int[] numbers, int target) { go(numbers, target, 0); return count; }
    void go(int[] numbers, int left, int at) {
        if (at == numbers.length) count += left == 0 ? 1 : 0;
        else java.util.Arrays.stream(SIGNS).forEach(s -> go(numbers, left + s * numbers[at], at + 1));
    }
}
""",
    "cpp": """
#include <vector>
int count;
int solution(std::vector<int> numbers, int target, int at = 0) {
    if (at == numbers.size()) return count += target == 0;
    for (int sign : {1, -1}) solution(numbers, target + sign * numbers[at], at + 1);
    return count;
}
""",
}


def cold_rate(name):
    workspace = Workspace()
    subject, toolbox = workspace.problems.subject(PROBLEM), workspace.toolbox
    program = toolbox.build(SOURCES[name], toolbox.languages[name], call=subject.signature)
    grader, test = workspace.grader(program, subject), subject.inputs.fixed_tests()[0].load()
    for _ in range(15):
        started = time.perf_counter()
        assert grader.cold(test).verdict == "AC"
        yield 1 / (time.perf_counter() - started)


with own_home() as scratch:
    header("Language", "banrye", "Cold starts", "Ratio")
    for name, source in SOURCES.items():
        (path := scratch / "solution").write_text(source)
        ours, cold = [], []
        for _ in range(3):
            judge = [BANRYE, "judge", path, "--language", name, "--problem", PROBLEM, "--json"]
            search = json.loads(run(judge)[1])["search"]
            ours.append(search["cases"] / search["seconds"])
            cold += cold_rate(name)
        ours, cold = statistics.median(ours), statistics.median(cold)
        row(name, f"{ours:,.0f}", f"{cold:,.0f}", f"{ours / cold:.1f}×")
