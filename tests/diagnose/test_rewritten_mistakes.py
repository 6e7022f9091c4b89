"""A known mistake in another's hand is named rightly or not at all, and another bug never is."""

import tomllib
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from banrye.judge.diagnose.mistakes import resembled_mistake
from banrye.judge.grading.workspace import Workspace
from banrye.problems.catalogue import find
from banrye.problems.patching import patched
from tests.support import judged, mistake_file, textbook, written

ONE_VISITED_ARRAY = [("for _ in range(height)] for _ in range(2)]", "for _ in range(height)]] * 2")]


def reordered(source, order):
    steps = [[(1, 0), (0, 1), (-1, 0), (0, -1)][at] for at in order]
    return patched(source, [("DIRECTIONS = …\n", f"DIRECTIONS = {steps}\n")])


def each_program():
    for path in sorted(Path(__file__).with_name("rewritten").glob("*.toml")):
        for program in tomllib.loads(path.read_text("utf-8"))["program"]:
            yield pytest.param(find(path.stem), program, id=f"{path.stem}-{program['name']}")


@pytest.mark.slow
@pytest.mark.parametrize(("entry", "program"), list(each_program()))
def test_named_rightly_or_not_at_all(entry, program, tmp_path, record_property):
    report = judged(
        written(tmp_path, f"a{program['suffix']}", program["source"]), entry.id, search=3
    )
    record_property("named", report.mistake)
    assert report.counterexample and report.mistake in (None, program.get("mistake"))


@pytest.mark.slow
@pytest.mark.parametrize("order", list(permutations(range(4)))[3::5])
def test_the_classic_maze_bug_is_named_in_any_order_of_directions(order, tmp_path):
    source = patched((textbook("2206") / "main.py").read_text(), ONE_VISITED_ARRAY)
    source = reordered(source, order)
    assert judged(written(tmp_path, "2206.py", source), search=3).mistake == "one_visited_array"


@pytest.mark.slow
@pytest.mark.parametrize("order", list(permutations(range(4)))[3::10])
def test_a_patched_textbook_program_is_named_in_any_order_too(order, tmp_path):
    source = reordered(mistake_file(tmp_path, "2206", "shared_break").read_text(), order)
    assert judged(written(tmp_path, "2206.py", source), search=3).mistake == "shared_break"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("delay", "named"), [("time.sleep(0.7)", "pops_only_once"), ("while True: pass", None)]
)
def test_a_slow_run_is_no_difference_but_a_hang_is(delay, named, tmp_path):
    workspace = Workspace()
    subject = workspace.problems.subject("17298")
    source = patched(
        (textbook("17298") / "main.py").read_text(),
        [
            ("import sys", "import sys, time"),
            ("while waiting", "if waiting"),
            ("    waiting = []", f"    waiting = []\n    if values == [1, 2, 1]:\n        {delay}"),
        ],
    )
    program = workspace.toolbox.build(source, workspace.toolbox.languages["python"])
    with closing(workspace.grader(program, subject)) as grader:
        grader.warm_up([])
        failure = grader.cold(subject.inputs.test_for("given", b"3\n2 1 3\n"))
        found = resembled_mistake(workspace, grader, failure)
    assert (found and found.name) == named
