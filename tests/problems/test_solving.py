"""A plain `solve` goes round click, and must do just what it would through it."""

import pytest

from tests.support import banrye


@pytest.mark.parametrize("arguments", [["1158"], ["--json", "1158"], ["1158", "absent.txt"]])
def test_both_ways_agree(arguments):
    plain, parsed = (
        banrye("solve", *arguments, *more, input="7 3") for more in ([], ["--lang=en"])
    )
    assert plain.stdout or plain.stderr
    assert (plain.returncode, plain.stdout, plain.stderr) == (
        parsed.returncode,
        parsed.stdout,
        parsed.stderr,
    )


def test_an_example_loads_nothing_slow():
    done = banrye("solve", 1158, input="7 3", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "banrye.problems.model" in loaded
    assert not loaded & {"click", "charset_normalizer", "numpy", "banrye.problems.listing"}
