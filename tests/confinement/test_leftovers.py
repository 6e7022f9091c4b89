"""What a kill leaves is cleared away, and nothing that is read back can run code."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banrye.base.home import cache
from banrye.base.home.packing import packed, unpacked
from banrye.judge.grading.workspace import Workspace
from banrye.problems.subjects import Test as Case
from banrye.process.scratch import scratch_folder
from tests.support import banrye, eventually, interruptible, written

KILLED_WHILE_WRITING = """
import os, sys
from pathlib import Path
from banrye.base.home import cache, write_atomically
os.fsync = lambda descriptor: os._exit(9)
cache.cached("test", "a", lambda folder: write_atomically(Path(sys.argv[1]), b"half"))
"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BANRYE_HOME", str(tmp_path))


def test_a_killed_write_is_cleared_and_the_users_own_files_stay(tmp_path):
    folder = tmp_path / "data" / "counterexamples" / "v1" / "boj-1158"
    mine = [written(folder, name, "") for name in ("a.in", "movie.part", ".notes.part")]
    for each in mine:
        os.utime(each, (0, 0))
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, folder / "b.in"])
    assert len(list(folder.iterdir())) == 4 and any(tmp_path.glob("cache/v1/draft-*"))
    Workspace().tidy_up()
    assert set(folder.iterdir()) == set(mine) and not any(tmp_path.glob("cache/v1/draft-*"))


def test_a_living_runs_folder_is_swept_only_when_it_is_days_old():
    with scratch_folder() as old, scratch_folder() as new:
        os.utime(old, (0, 0))
        assert banrye("judge", written(new, "1158.py", "(")).returncode == 1
        assert (old.exists(), new.exists()) == (False, True)


@pytest.mark.slow
def test_the_folders_of_a_killed_new_are_cleared(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    example, slow = written(tmp_path, "in.txt", "1"), written(tmp_path, "a.py", "while 1: pass")
    with interruptible("new", tmp_path / "made", "--example", example, "--reference", slow) as new:
        assert eventually(lambda: any(temporary.glob("*/reference.py")), seconds=60)
        new.kill()
    right = written(tmp_path, "b.py", "print(input())")
    assert (
        banrye("new", tmp_path / "made", "--example", example, "--reference", right).returncode == 0
    )
    assert list(temporary.iterdir()) == []


scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
values = st.recursive(
    scalars
    | st.binary()
    | st.just(Path("가/b"))
    | st.builds(Case, st.text(), st.binary(), st.binary()),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.binary(), inner),
    max_leaves=8,
)


@given(values)
def test_a_value_is_read_back_with_its_types(value):
    assert repr(unpacked(packed(value), [Case])) == repr(value)


class Payload:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_a_planted_cache_entry_runs_nothing(tmp_path):
    target = tmp_path / "ran"
    cache.remember("mistake", "real", 1)
    (name,) = {each.name for each in cache.found("mistake", "real").iterdir()} - {"manifest.json"}
    for key, content in (("pickle", pickle.dumps(Payload(target))), ("json", b'{"eval":["1"]}')):
        cache.cached("mistake", key, lambda folder, it=content: (folder / name).write_bytes(it))
        assert cache.recall("mistake", key) is None
    assert not target.exists()
