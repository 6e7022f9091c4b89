"""A report for the page: the verdict, the learner's source, and the counterexample's trace."""

from contextlib import suppress
from pathlib import PurePath
from typing import Any

from banrye.errors import UsageError
from banrye.explain import Trace, explain
from banrye.judge.report import VERDICT_WORDS, Report
from banrye.judge.telling import MINIMALITY, crash_in_words, tried_in_words, witness_in_words
from banrye.pages import page
from banrye.pages.views import highlighted, trace_view
from banrye.problems.catalogue import entries
from banrye.text import Language, Text


def verdict_page(report: Report, language: Language) -> str:
    view = report_view(report)
    return page(f"{view['file']}: {report.verdict}", {"report": view}, language)


def counterexample_trace(report: Report) -> Trace | None:
    """None where there is no counterexample, or no picture of one so large."""
    found = report.counterexample
    for entry in entries():
        if found and entry.id == report.problem:
            with suppress(UsageError):  # too large, or cut short
                return explain(entry, found.input)
    return None


def report_view(report: Report) -> dict[str, Any]:
    def both(text: Text | None) -> dict[str, str] | None:
        return None if text is None else text._asdict()

    found, trace = report.counterexample, counterexample_trace(report)
    view = report.as_json("en")
    if found:
        view["counterexample"] |= {
            "saved_to": None,  # the page may be sent to others, and paths name the user
            "minimality_text": both(MINIMALITY[found.minimality].fill(test=found.test)),
            "witness_text": both(witness_in_words(found.witness)),
        }
    return view | {
        "file": PurePath(report.file).name,
        "verdict_text": both(VERDICT_WORDS[report.verdict]),
        "tried": both(tried_in_words(report) if report.tests or report.search_cases else None),
        "crash": both(crash_in_words(report.crash) if report.crash else None),
        "notes": [both(note.text) for note in report.notes],
        "hints": [*map(both, report.hints)],
        "source": highlighted(report.source.rstrip().split("\n"), report.language),
        "trace": trace and trace_view(trace),
    }
