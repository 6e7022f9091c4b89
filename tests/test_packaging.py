import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT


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
    solve = [sys.executable, "-S", "-m", "banrye", "solve", "Josephus Problem"]
    assert subprocess.check_output(solve, input=b"3 2", cwd=tmp_path / "site") == b"<2, 1, 3>\n"
