"""How many single edits to the textbook programs the judge catches at its default settings.

Run as `python -m benchmarks.mutation [--each N] [--recheck SECONDS] [PROBLEM...]`. Survivors are
printed as diffs, for a reader to tell those that are still right from those that were missed.
"""

import argparse
import json
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from banrye.judge import pipeline, saved
from banrye.judge.confirm import confirm
from banrye.judge.grading.outcome import RUNAWAY
from banrye.judge.grading.workspace import Workspace
from banrye.judge.minimise import minimise
from banrye.judge.pipeline import judge_file
from banrye.judge.request import Request
from banrye.problems.catalogue import find
from banrye.problems.textbook import textbook_programs
from benchmarks.timing import first_problems, header, row
from checks.mutants import sampled_edits

LANGUAGES = {".py": "Python", ".cpp": "C++", ".java": "Java"}
RECHECK_SEED = 1


class Caught(BaseException):
    """Not an Exception, which the judge would report as a fault of its own."""


def stop_at_failure(grader, failure, known, tell):
    """Stands in for `minimise`, to spare the shrinking and the diagnosis."""
    # A busy machine can make a right program overrun, so that is confirmed as usual.
    if failure.verdict in RUNAWAY:
        finding = minimise(grader, failure, known, tell)
        if confirm(grader, finding, tell).outcome.verdict == "AC":
            return finding
    raise Caught(failure.verdict, failure.test.name)


def problem_of(path):
    return f"{path.parents[2].name}-{path.parents[1].name[1:]}"


def judged(workspace, path, source, **settings):
    """The verdict and the failing test, with no saved counterexample to help."""
    request = Request(workspace.problems.subject(problem_of(path)), **settings)
    nothing_saved, started = Path(tempfile.mkdtemp()), time.monotonic()
    try:
        with (
            patch.object(pipeline, "minimise", stop_at_failure),
            patch.object(saved, "data_folder", lambda: nothing_saved),
        ):
            report = judge_file(workspace, Path(path.name), request, content=source.encode())
    except Caught as caught:
        result = dict(zip(("verdict", "test"), caught.args, strict=True))
    else:
        if report.verdict not in ("AC", "CE"):
            raise SystemExit(f"{path}: {report.verdict}, {report.error}")
        result = {"verdict": report.verdict, "searched": report.search.cases}
    finally:
        shutil.rmtree(nothing_saved)
    return result | {"seconds": round(time.monotonic() - started, 1)}


class Journal:
    """Results so far, one a line, so that an interrupted run can go on. The last one holds."""

    def __init__(self, path, rejudge_survivors):
        self._path, self._workspace = path, Workspace()
        lines = path.read_text().splitlines() if path.exists() else []
        self._results = {
            key: result
            for key, result in dict(map(json.loads, lines)).items()
            if not (rejudge_survivors and result["verdict"] == "AC")
        }

    def result(self, path, edit, **settings):
        key = f"{problem_of(path)}/{path.name}:{edit.line_number} {edit.after.strip()} {settings}"
        if key not in self._results:
            source = edit.applied_to(path.read_text())
            self._results[key] = judged(self._workspace, path, source, **settings)
            with self._path.open("a") as file:
                print(json.dumps([key, self._results[key]]), file=file)
        return self._results[key]


def compiled_mutants(journal, path):
    for edit in sampled_edits(path.read_text(), path.suffix, f"{problem_of(path)}/{path.name}"):
        result = journal.result(path, edit)
        if result["verdict"] != "CE":
            yield edit, result


def show_survivor(journal, path, edit, recheck_seconds):
    remark = edit.kind
    if recheck_seconds:
        again = journal.result(path, edit, search_seconds=recheck_seconds, seed=RECHECK_SEED)
        remark += ", passes again" if again["verdict"] == "AC" else f", MISSED: {again['test']}"
    print(f"@@ {problem_of(path)}/{path.name}:{edit.line_number} ({remark})")
    print(f"-{edit.before}\n+{edit.after}", flush=True)


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM")
    parser.add_argument("--each", type=int, default=13, metavar="N", help="mutants of a program")
    parser.add_argument(
        "--recheck", type=float, default=0, metavar="SECONDS", help="search survivors again"
    )
    parser.add_argument("--journal", type=Path, help="a scratch file to resume from and append to")
    parser.add_argument("--rejudge", action="store_true", help="forget the journal's survivors")
    return parser.parse_args()


def main():
    options = arguments()
    problems = [find(name) for name in options.problems] or first_problems()
    paths = [
        path
        for entry in problems
        for path in sorted(textbook_programs(entry))
        if path.suffix in LANGUAGES
    ]
    compiled, survived = Counter(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        journal = Journal(options.journal or Path(scratch, "journal"), options.rejudge)
        mutants = {path: compiled_mutants(journal, path) for path in paths}
        # The programs take turns, so that a run cut short is still an even sample.
        for path in paths * options.each:
            if mutant := next(mutants[path], None):
                edit, result = mutant
                compiled[path.suffix] += 1
                if result["verdict"] == "AC":
                    survived[path.suffix] += 1
                    show_survivor(journal, path, edit, options.recheck)
    header("Language", "Compiled", "Caught", "Survived")
    for suffix, name in LANGUAGES.items():
        row(name, compiled[suffix], compiled[suffix] - survived[suffix], survived[suffix])
    row("All", compiled.total(), compiled.total() - survived.total(), survived.total())


if __name__ == "__main__":
    main()
