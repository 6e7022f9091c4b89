import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for all the workers of a run, so that each toolchain is tested once."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, shared_cache, monkeypatch):
    """Saved data of its own for each test, and never the user's."""
    folder = tmp_path_factory.mktemp("home")
    if os.name != "nt":
        (folder / "cache").symlink_to(shared_cache)
    monkeypatch.setenv("BANRYE_HOME", str(folder))
    monkeypatch.setenv("BANRYE_DEBUG", "1")
    return folder
