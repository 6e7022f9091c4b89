"""Caches follow the content of files, whatever their time stamps say."""

import os
import shutil
from pathlib import Path

import pytest

from banrye.base.home.cache import states_of
from banrye.problems.catalogue import Entry, find
from banrye.problems.listing import listings_of


def edit_keeping_size_and_time(path, old, new):
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_the_index_of_a_checkout_follows_an_edit(tmp_path):
    folder = shutil.copytree(find("boj-1158").folder, tmp_path / "p1158")

    def title():
        return listings_of([Entry("boj", 1158, str(folder))])["boj-1158"].titles[1]

    assert title() == "Josephus Problem"
    edit_keeping_size_and_time(
        Path(folder, "problem.toml"), b"Josephus Problem", b"Josephus Riddles"
    )
    assert title() == "Josephus Riddles"


@pytest.mark.parametrize("size", [10, 200_000])
def test_a_touch_keeps_a_key_and_an_edit_changes_it(tmp_path, size):
    (path := tmp_path / "test.in").write_bytes(b"0" * size + b"1")
    before = states_of([path])
    os.utime(path, (1, 1))
    assert states_of([path]) == before
    edit_keeping_size_and_time(path, b"1", b"2")
    assert states_of([path]) != before
