"""A small pack of our own, and the user's own problems, through the real command."""

import json
import shutil

import pytest

from tests.packs.small_pack import FORGETS_TIES, GENERATOR, READ, SUM
from tests.support import banrye, written


def judge(folder, name, source, *options):
    done = banrye("judge", written(folder, name, source), "--json", "--search", 0.3, *options)
    return json.loads(done.stdout)


def messages(report):
    return " ".join(note["message"] for note in report["notes"])


def test_adding_asks_first_and_removing_leaves_the_files(pack):
    root = pack.parent.parent
    assert banrye("pack", "remove").returncode == 0
    declined = banrye("pack", "add", root)
    assert declined.returncode == 2 and "runs its code" in declined.stderr
    assert json.loads(banrye("pack", "list", "--json").stdout) == []
    assert banrye("pack", "add", root, input="y\n").returncode == 0
    assert json.loads(banrye("pack", "list", "--json").stdout) == [
        {"path": str(root), "problems": 3}
    ]
    assert banrye("pack", "add", pack, "--yes").returncode == 2


def test_the_first_version_of_the_pack_list_opens(pack, home):
    stored = {"version": 1, "packs": [{"path": str(pack.parent.parent), "added": 1.5}]}
    written(home, "data/packs.json", json.dumps(stored))
    assert "boj-9002" in banrye("list").stdout
    written(home, "data/packs.json", '{"version": 2}')
    assert "newer" in banrye("list").stderr


@pytest.mark.slow
def test_list_show_solve_and_gen(pack):
    titles = {each["id"]: each["title"] for each in json.loads(banrye("list", "--json").stdout)}
    assert (titles["boj-5656"], titles["boj-2206"]) == ("합", "Breaking a Wall")
    assert (
        "swea-5656" in banrye("show", 5656).stdout and "1.5 s, 64 MB" in banrye("show", "합").stdout
    )
    assert banrye("solve", "boj-5656", input="2\n4 5").stdout == "9\n"
    refused = banrye("solve", "boj-5656", input="2\n4 500")
    assert refused.returncode == 2 and "out of range" in refused.stderr
    assert banrye("gen", 9002, "--seed", 3).stdout == banrye("gen", 9002, "--seed", 3).stdout != ""
    assert banrye("gen", "boj-5656", "--size", "max").stdout.startswith("30\n71 ")


@pytest.mark.slow
def test_the_site_in_the_path_picks_the_pack_and_the_failure_shrinks(pack, tmp_path):
    right = judge(tmp_path, "백준/5656.py", SUM)
    assert (right["problem"], right["verdict"], right["search"]["warm"]) == ("boj-5656", "AC", True)
    found = judge(tmp_path, "백준/5656.py", FORGETS_TIES)["counterexample"]
    assert (found["input"], found["expected"], found["minimality"]) == ("2\n1 1\n", "2\n", "local")


@pytest.mark.slow
def test_a_checker_allows_other_right_answers(pack, tmp_path):
    assert judge(tmp_path, "boj9002.py", READ + "print(max(values))")["verdict"] == "AC"
    assert judge(tmp_path, "boj9002.py", READ + "print(0)")["counterexample"]["input"] == "1\n1\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"correct.py": "1 / 0"}, "correct.py: it died"),
        ({"correct_2.py": "print(7)"}, "correct_2.py: it disagrees"),
        ({"sample_1.out": "4\n"}, "correct.py: it disagrees"),
        ({"correct.py": None, "correct.rs": "fn main() {}"}, "lacks a tool"),
        ({"metadata.yaml": "title: [oops"}, "metadata.yaml is broken"),
        ({"metadata.yaml": "isSpecialJudge: true"}, "no checker.cpp"),
    ],
)
def test_the_packs_faults_are_never_the_learners(files, words, pack, tmp_path):
    for name, content in files.items():
        written(pack / "5656", name, content) if content else (pack / "5656" / name).unlink()
    report = judge(tmp_path, "boj_5656.py", FORGETS_TIES)
    assert (report["verdict"], report["counterexample"]) == ("ERROR", None) and words in messages(
        report
    )


def test_invalid_generated_inputs_are_dropped(pack, tmp_path):
    written(pack / "5656", "generator_b.py", "print(1); print(999)")
    report = judge(tmp_path, "boj_5656.py", SUM + " if max(values) < 999 else 0")
    assert report[
        "verdict"
    ] == "AC" and "generator_b.py: inputs that the validator rejects" in messages(report)


def test_a_moved_pack(pack, tmp_path):
    shutil.move(pack.parent.parent, tmp_path / "elsewhere")
    for arguments in (["list"], ["show", 9002], ["judge", written(tmp_path, "boj9002.py", SUM)]):
        assert "If it moved" in banrye(*arguments).stderr
    assert banrye("solve", 1158, input="1 1").stdout == "<1>\n"


def test_your_own_problem(tmp_path):
    own = [
        "--reference",
        written(tmp_path, "r.py", SUM),
        "--generator",
        written(tmp_path, "g.py", GENERATOR),
    ]
    unchecked = judge(tmp_path, "a.py", FORGETS_TIES, *own)
    assert int(unchecked["counterexample"]["input"].split()[0]) >= 5 and "no validator" in messages(
        unchecked
    )
    valid = "n = int(input())\nv = list(map(int, input().split()))\nexit(42 if n == len(v) and min(v) > 0 else 43)"
    checked = judge(
        tmp_path, "a.py", FORGETS_TIES, *own, "--validator", written(tmp_path, "v.py", valid)
    )
    assert checked["counterexample"]["input"] == "2\n1 1\n"
    assert judge(tmp_path, "a.py", SUM, *own)["search"]["cases"] > 0
    assert banrye("judge", tmp_path / "a.py", *own[:2]).returncode == 2


def test_a_folder_of_tests(tmp_path):
    for name, text in {
        "1.in": "1\n5\n",
        "1.ans": "5\n",
        "more/2.in": "2\n3 3\n",
        "more/2.out": "6",
    }.items():
        written(tmp_path / "tests", name, text)
    assert (
        judge(tmp_path, "a.py", FORGETS_TIES, "--tests", tmp_path / "tests")["counterexample"][
            "input"
        ]
        == "2\n3 3\n"
    )
    fixed = judge(tmp_path, "a.py", SUM, "--tests", tmp_path / "tests")
    assert (fixed["verdict"], fixed["tests"]) == ("AC", 2) and "now passes" in messages(fixed)
