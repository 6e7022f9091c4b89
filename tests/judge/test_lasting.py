"""A problem's programs last from one judging to the next, and its notes do not."""

import os
import shutil
from contextlib import closing

import psutil
import pytest

from banrye.base.home import cache_folder
from banrye.judge.grading.workspace import Workspace
from banrye.judge.pipeline import judge_file
from banrye.judge.request import Request
from banrye.problems import recent
from banrye.process.tasks import Cancelled, Task, in_parallel
from tests.support import banrye, written

NUMBER = 'version = 1\ninput = "N: 1..99"\nexamples = ["1"]\n'
BY_REFERENCE = 'reference = "right.py"\n' + NUMBER
SLOW_ON_9 = "import time\ndef solve(N):\n    time.sleep(30 * (N == 9))\n    return 2 * N\n"
DOUBLE = "print(2 * int(input()))"


@pytest.fixture
def problems():
    with closing(Workspace().problems) as problems:
        yield problems


@pytest.fixture
def own(tmp_path):
    def make(text, folder="p", **programs):
        for name, source in programs.items():
            written(tmp_path, f"{folder}/{name}.py", source)
        return str(written(tmp_path, f"{folder}/problem.toml", text).parent)

    return make


@pytest.fixture
def folder_in_pack(tmp_path):
    folder = tmp_path / "pack/testcase/boj/9001"
    written(folder, "metadata.yaml", 'title: "두 배"\ntimeLimitMs: 1000\nmemoryLimitMb: 64\n')
    written(folder, "correct.py", DOUBLE)
    written(folder, "generator_a.py", "raise SystemExit(1)")
    assert banrye("pack", "add", tmp_path / "pack", "--yes").returncode == 0
    return folder


def answer(subject, number):
    test = subject.inputs.test_for("given", b"%d\n" % number)
    return test and int(test.answer)


def codes(subject):
    return [note.code for note in subject.remarks(None)]


def is_running(process_id):
    return psutil.pid_exists(process_id) and psutil.Process(process_id).status() != "zombie"


def test_a_failure_of_the_reference_is_noted_in_one_judging_only(problems, own):
    subject = problems.subject(own(BY_REFERENCE, right="print(6 // (int(input()) - 1))"))
    assert answer(subject, 1) is None and codes(subject) == ["invalid-input"]
    assert codes(subject.renewed()) == []


def test_each_judging_of_one_request_has_its_own_notes(own, tmp_path):
    fails_on_1 = "print(6 // (int(input()) - 1))"
    with closing(Workspace()) as workspace:
        folder = own(BY_REFERENCE + 'tests = ["2"]', right=fails_on_1)
        subject = workspace.problems.subject(folder)
        path, request = written(tmp_path, "mine.py", fails_on_1), Request(subject, None, 0, seed=1)
        first, second = (judge_file(workspace, path, request) for _ in range(2))
    assert "invalid-input" in {note.code for note in first.notes} and second.notes == first.notes


def test_a_broken_generator_is_noted_in_one_judging_only(folder_in_pack, problems):
    subject = problems.subject("boj-9001")
    assert subject.inputs.fixed_tests()[0].load() is None and codes(subject) == ["problem-fault"]
    again = subject.renewed()
    assert codes(again) == [] and again.inputs.jury is subject.inputs.jury


def test_an_edited_pack_is_noticed(folder_in_pack, problems):
    subject = problems.subject("boj-9001")
    assert answer(subject, 3) == 6
    written(folder_in_pack, "correct.py", "print(10 * int(input()))")
    assert answer(subject.renewed(), 3) == 30


@pytest.mark.parametrize(
    ("text", "name", "source"),
    [
        (BY_REFERENCE, "right", "print({} * int(input()))"),
        (NUMBER, "solution", "def solve(N): return {} * N"),
    ],
)
def test_an_edited_own_problem_is_noticed(text, name, source, problems, own, tmp_path):
    subject = problems.subject(own(text, **{name: source.format(2)}))
    assert answer(subject, 3) == 6
    written(tmp_path, f"p/{name}.py", source.format(10))
    assert answer(subject.renewed(), 3) == 30


@pytest.mark.parametrize(
    ("text", "programs"),
    [
        (BY_REFERENCE, {"right": SLOW_ON_9 + "print(solve(int(input())))"}),
        (NUMBER, {"solution": SLOW_ON_9}),
    ],
)
def test_a_cancelled_request_leaves_the_problem_usable(text, programs, problems, own):
    subject = problems.subject(own(text, **programs))
    assert answer(subject, 1) == 2
    with Task(seconds=0.1), pytest.raises(Cancelled):
        answer(subject, 9)
    answers = in_parallel(lambda number: answer(subject.renewed(), number), range(1, 7), lanes=3)
    assert list(answers) == [2, 4, 6, 8, 10, 12]


@pytest.mark.skipif(os.name == "nt", reason="a running program's folder cannot be removed")
def test_a_build_that_the_cache_lost_is_made_again(problems, own):
    subject = problems.subject(own(BY_REFERENCE, right="print(7 * int(input()))  # lost"))
    assert answer(subject, 1) == 7
    problems.close()
    (built,) = (path for path in cache_folder().glob("*/*/*.py") if b"# lost" in path.read_bytes())
    shutil.rmtree(built.parent)
    assert answer(subject.renewed(), 2) == 14


@pytest.mark.slow
def test_workers_last_until_their_problem_is_no_longer_recent(problems, own, monkeypatch):
    monkeypatch.setattr(recent, "MOST_KEPT", 1)
    says_who = "import os\ndef solve(N): return os.getpid()"
    first, second = (own(NUMBER, folder, solution=says_who) for folder in "ab")
    worker = answer(subject := problems.subject(first), 1)
    assert answer(subject.renewed(), 1) == worker
    other = answer(problems.subject(second), 1)
    assert not is_running(worker)
    restarted = answer(subject, 1)
    problems.close()
    assert not is_running(other) and not is_running(restarted)
