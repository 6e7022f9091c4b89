"""The machine misbehaves, and nothing saved is lost or half written."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from banrye.home import cache, write_atomically
from tests.judge.programs import python
from tests.support import banrye, written

WRONG = python(after="print(answer if n < 3 else 0)")


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    """With a cache that no other test uses."""
    monkeypatch.setenv("BANRYE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def counterexample(path):
    return json.loads(banrye("judge", path, "--json").stdout)["counterexample"]


def test_two_judges_at_once_on_an_empty_home(own_home, tmp_path):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(counterexample, [written(tmp_path, "1158.py", WRONG)] * 2)
    assert first["saved_to"] == second["saved_to"]
    saved = {path.suffix: path.read_text() for path in own_home.glob("data/*/v1/boj-1158/*")}
    assert (saved[".in"], saved[".ans"], len(saved)) == ("3 1\n", "<1, 2, 3>\n", 3)


def test_a_damaged_cache_heals(own_home, tmp_path):
    path = written(tmp_path, "1158.py", python())
    assert banrye("judge", path, "--search", 0).returncode == 0
    damaged = [file for file in own_home.glob("cache/v1/*/*") if file.name != "manifest.json"]
    for file in damaged:
        file.write_bytes(file.read_bytes()[:3])
    assert len(damaged) > 5 and banrye("judge", path, "--search", 0).returncode == 0


def test_a_home_that_cannot_be_written_still_gives_the_counterexample(own_home, tmp_path):
    own_home.write_text("a file where the folder should be")
    done = banrye("judge", written(tmp_path, "1158.py", WRONG), "--json", TMPDIR=str(tmp_path))
    report = json.loads(done.stdout)
    assert report["counterexample"]["input"] == "3 1\n"
    assert "not-saved" in {note["code"] for note in report["notes"]}


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "a.in", b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "a.in", b"new")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.in": b"old"}


def test_the_cache_drops_its_oldest_and_clearing_keeps_saved_data(own_home):
    def megabyte(folder):
        (folder / "data").write_bytes(bytes(2**20))

    old, new = (cache.cached("test", key, megabyte) for key in ("old", "new"))
    os.utime(old, (0, 0))
    cache.trim(cap_mb=1.5)
    assert (old.exists(), new.exists()) == (False, True)
    kept = written(own_home, "data/counterexamples/v1/boj-1158/a.in", "1 1\n")
    assert ": 0 MB" in banrye("cache", "--clear").stdout
    assert (new.exists(), kept.exists()) == (False, True)
