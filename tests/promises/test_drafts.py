"""`data_653a21c` holds the drafts that the release 653a21c wrote, and what it left in the browser."""

import json
import shutil
from pathlib import Path

import pytest

from banrye.web import drafts
from tests.web.bench import choose, holds, reachable
from tests.web.conftest import bench, server, start_server  # noqa: F401

RELEASED = Path(__file__).with_name("data_653a21c")


@pytest.fixture(autouse=True)
def data(home):
    shutil.copytree(RELEASED / "drafts", home / "data/drafts")


def released(problem):
    return json.loads((RELEASED / f"drafts/v1/{problem}.json").read_bytes())


@pytest.mark.parametrize("problem", ["boj-1158", "boj-2206", "_new"])
def test_a_draft_opens_whole_and_a_save_keeps_its_earlier_code(problem):
    stored, opened = released(problem), drafts.load(problem)
    assert opened | {"earlier": stored["earlier"]} == stored
    drafts.save(problem, stored["revision"], *["new"] * len(drafts.FIELDS))
    for before, now in zip(stored["earlier"], drafts.load(problem)["earlier"], strict=True):
        assert now.items() >= before.items()


@pytest.mark.slow
def test_the_page_shows_the_drafts_and_takes_over_the_browsers_copy(bench):  # noqa: F811
    left = json.loads((RELEASED / "local_storage.json").read_bytes())
    bench.evaluate("(left) => Object.assign(localStorage, left)", left)
    bench.reload()
    stored = released("boj-1158")
    choose(bench, "boj-1158")
    holds(bench, "pypy", ".desk select >> nth=0")
    assert reachable(bench) == [stored["code"], stored["earlier"][0]["code"]]
    choose(bench, "boj-2206")
    unsaved = json.loads(left["banrye-unsaved-v1:boj-2206"])
    assert reachable(bench) == [unsaved["code"], released("boj-2206")["code"]]
