import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib import metadata
from pathlib import Path

import pytest

from tests.support import ROOT, need

NOBODY = 65534
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
_NEEDED = "charset-normalizer platformdirs psutil pygments pyyaml tree-sitter"


@pytest.fixture(scope="session")
def open_to_all():
    """A Python and its path that any user can run. Root's own may be in a closed folder."""
    if not IS_ROOT:
        yield sys.executable, str(ROOT)
        return
    need("/usr/bin/python3")
    with tempfile.TemporaryDirectory() as name:
        folder, packages = Path(name), Path(sysconfig.get_path("purelib"))
        shutil.copytree(ROOT / "src" / "banrye", folder / "banrye")
        shutil.copytree(ROOT / "tests" / "confinement", folder / "tests" / "confinement")
        wanted = (
            d for d in metadata.distributions() if d.name.lower().startswith(tuple(_NEEDED.split()))
        )
        for top in {file.parts[0] for each in wanted for file in each.files} - {
            "..",
            "__pycache__",
        }:
            copy = shutil.copytree if (packages / top).is_dir() else shutil.copy
            copy(packages / top, folder / top)
        folder.chmod(0o755)
        yield "/usr/bin/python3", name


@pytest.fixture
def unprivileged(open_to_all):
    """Runs a module as an ordinary user, with a home of their own and a secret in the environment."""
    python, path = open_to_all
    with tempfile.TemporaryDirectory() as home:
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if IS_ROOT else {}

        def run(*arguments, settings=""):
            (data := Path(home, "data")).mkdir()
            (data / "settings.toml").write_text(settings)
            own = {"HOME": home, "BANRYE_HOME": home, "API_KEY": "variable", "PYTHONPATH": path}
            if IS_ROOT:
                own["PATH"] = "/usr/bin:/bin"
                for folder in (home, data):
                    os.chown(folder, NOBODY, NOBODY)
            command = [python, "-m", *arguments]
            done = subprocess.run(
                command, env=os.environ | own, cwd=home, capture_output=True, **user
            )
            assert done.returncode == 0, done.stderr.decode(errors="replace")
            return done.stdout

        yield run
