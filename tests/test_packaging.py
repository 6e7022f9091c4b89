import json
import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from banrye.problems.listing import BUILT_INDEX
from tests.support import ROOT, banrye


@pytest.mark.slow
def test_the_wheel_holds_every_file_of_the_package_and_works_alone(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    files = [path for path in (ROOT / "src").rglob("*") if path.is_file() and path.suffix != ".pyc"]
    assert [
        f for f in files if not (tmp_path / "site" / f.relative_to(ROOT / "src")).exists()
    ] == []
    # With -S the checkout's own install is out of sight, while the dependencies are on the path.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])

    def installed(*arguments, input=b""):
        command = [sys.executable, "-S", "-m", "banrye", *arguments]
        return subprocess.run(
            command,
            input=input,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ
            | {"PYTHONPATH": path, "BANRYE_HOME": str(tmp_path / "home"), "BANRYE_LANG": "en"},
        ).stdout

    assert installed("list", "--json") == banrye("list", "--json").stdout.encode()
    assert not list((tmp_path / "home").glob("cache/*/listings-*")), "the wheel has the index"
    assert not BUILT_INDEX.exists(), "a checkout must not get one"
    assert installed("solve", "Josephus Problem", input=b"3 2") == b"<2, 1, 3>\n"
    assert b"(WA)" in installed("judge", ROOT / "examples" / "2206_wrong.py")
    assert json.loads(installed("explain", "2206", "--json"))["answer"] == "8\n"
