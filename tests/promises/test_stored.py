"""`data_COMMIT` is a data folder that the release COMMIT wrote, with every key of its settings."""

import json
import shutil
from pathlib import Path

import pytest

from banrye.judge.grading.workspace import Workspace
from banrye.judge.pipeline import judge_file
from banrye.judge.request import Request
from banrye.web.answers import saved
from tests.judge.programs import python
from tests.packs.small_pack import write_pack
from tests.support import banrye, codes, written

WRONG_ON_THE_SAVED_INPUT = python(after="print(answer if (n, k) != (13, 9) else 0)")


@pytest.fixture(autouse=True)
def data(home):
    return shutil.copytree(Path(__file__).with_name("data_c5e55b4"), home / "data")


def pasted(source):
    return judge_file(
        Workspace(), Path("1158.py"), Request(search_seconds=0), content=source.encode()
    )


def test_counterexamples_are_listed_and_tried_first():
    assert [
        (each["input"]["text"][:2], each["expected"]["text"]) for each in saved("swea-5656")
    ] == [("2\n", "#1 0\n#2 1\n")]
    report = pasted(WRONG_ON_THE_SAVED_INPUT)
    assert (report.counterexample.input, report.tests) == ("13 9\n", 1)


def test_the_mark_of_the_file_that_failed_is_understood(data):
    assert "now-passes" in codes(pasted(python()))
    assert len(list(data.glob("*/v1/boj-1158/*"))) == 2


@pytest.mark.slow
def test_settings_keep_their_effect(tmp_path):
    for name, limits in (("1158.py", [10.5, 232]), ("1158.snake", [6, 110])):
        done = banrye("judge", written(tmp_path, name, python()), "--json", "--search", 0)
        report = json.loads(done.stdout)
        assert (report["verdict"], list(report["limits"].values())) == ("AC", limits)
    assert "of 512 MB" in banrye("cache").stdout


def test_the_pack_list_opens(tmp_path):
    write_pack(tmp_path / "문제 묶음")
    listed = json.loads(banrye("pack", "list", "--json", cwd=tmp_path).stdout)
    assert listed == [{"path": "문제 묶음", "problems": 3}]
