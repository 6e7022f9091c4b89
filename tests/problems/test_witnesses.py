"""Each witness replayed against the input's text, and put into words, by its own `witness.py`."""

import json
import subprocess
import sys

import pytest

from banrye.judge.report.witness_words import witness_in_words
from banrye.problems.catalogue import entries, find
from banrye.problems.witness import labels_of, witness_module
from checks.contract import HANGUL, small_cases
from tests.support import each_of, has_quick_oracle

REPLAYED = [entry for entry in entries() if hasattr(witness_module(entry), "replay")]
QUICK = [each for each in REPLAYED if not getattr(witness_module(each), "IS_BRUTE_FORCE", False)]


def proves(entry, text, method=None):
    """With the witness as a reader of `solve --json` gets it."""
    solution = entry.code.solve(text, method)
    witness = json.loads(json.dumps(solution.witness()))
    return witness_module(entry).replay(text, solution.output, witness)


@each_of(REPLAYED, quick=has_quick_oracle)
def test_every_method_proves_its_answer(entry):
    problem = entry.code
    for case in small_cases(problem, range(6)):
        text = problem.format.write(case)
        for method in problem.methods if problem.oracle_fits(case) else [problem.tuned]:
            assert proves(entry, text, method.name), (text, method.name)


@pytest.mark.slow
@each_of(QUICK)
def test_the_tuned_method_proves_its_answer_at_full_size(entry):
    problem = entry.code
    for shape in list(problem.generators())[:4]:
        text = problem.format.write(problem.generate(0, largest=True, shape=shape))
        proven = proves(entry, text)
        assert proven, shape


@each_of(list(filter(labels_of, entries())))
def test_every_label_is_shown_in_both_languages(entry):
    texts = map(entry.code.format.write, small_cases(entry.code, range(6)))
    shown = {witness_in_words(entry.id, entry.code.solve(text).witness()) for text in texts}
    for (ko, en), _ in labels_of(entry).values():
        assert HANGUL.search(ko) and not HANGUL.search(en)
        assert any(f"{ko}: " in words.ko and f"{en}: " in words.en for words in shown - {None})


@pytest.mark.parametrize(
    ("problem", "given", "words"),
    [
        ("boj-7576", "2 2\n1 -1\n-1 0", "a cell that never ripens: (2, 2)"),
        ("boj-2206", "1 2\n00", "route (row, column): (1, 1) (1, 2)"),
        ("boj-17298", "2\n1 2", "where each answer stands: 2 -"),
        ("swea-5656", "1\n1 2 2\n0 0\n0 1", "columns to shoot, by case: #1 2"),
    ],
)
def test_a_witness_in_words(problem, given, words):
    assert witness_in_words(problem, find(problem).code.solve(given).witness()).en == words


def test_solving_loads_no_labels():
    script = "import banrye, sys; banrye.solve(2206, '1 1 0'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "boj.p2206" in loaded and "witness" not in loaded
