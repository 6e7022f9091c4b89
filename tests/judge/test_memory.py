"""The judge's own memory stays under its cap, however wide a problem's ranges are."""

import json
from contextlib import suppress

import psutil
import pytest

from banrye.inputs.formats.schema import bounded_in
from banrye.problems.catalogue import entries
from tests.diagnose.test_cases import CASES
from tests.support import BANRYE, textbook, written

CAP_MB = 300


def judged_under_the_cap(path, problem):
    command = [*BANRYE, "judge", path, "--problem", problem, "--json"]
    with (
        open(path.with_suffix(".json"), "w+b") as report,
        psutil.Popen(command, stdout=report) as judge,
    ):
        while judge.poll() is None:
            with suppress(psutil.Error):
                if judge.memory_info().rss > CAP_MB << 20:
                    judge.kill()
                    pytest.fail(f"the judge took more than {CAP_MB} MB")
                judge.wait(0.01)
        report.seek(0)
        return json.load(report)


@pytest.mark.slow
def test_a_failure_at_a_hundred_million(tmp_path):
    path = written(tmp_path, "a.py", CASES["boj-2493.RE.sentinel-1e8.py"])
    assert judged_under_the_cap(path, "2493")["counterexample"]["input"] == "1\n100000000\n"


def widest(entry):
    leaves = (leaf for _, node in entry.code.format.layout.fields for leaf in bounded_in(node))
    return max(leaf.usual({})[-1] for leaf in leaves if not leaf.needs)


WIDE = [e for e in entries() if (textbook(e.id) / "main.py").exists() and widest(e) >= 10_000]


@pytest.mark.slow
@pytest.mark.parametrize("entry", WIDE, ids=lambda e: e.id)
def test_a_failure_at_the_widest_bound(entry, tmp_path):
    trap = f"import io, sys\ntext = sys.stdin.read()\nassert '{widest(entry)}' not in text.split()\nsys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n"
    path = written(tmp_path, "a.py", trap + (textbook(entry.id) / "main.py").read_text())
    assert judged_under_the_cap(path, entry.id)["verdict"] == "RE"
