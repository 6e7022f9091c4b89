"""`judge` on a folder, or on several files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from banrye.base.progress import Progress
from banrye.base.text import Text
from banrye.cli import console
from banrye.cli.render.screen import progress
from banrye.cli.render.summary import print_summary
from banrye.judge.grading.workspace import Workspace
from banrye.judge.remembered import Memory
from banrye.judge.report.study import Row, row_of
from banrye.judge.request import Request
from banrye.judge.study import judge_member
from banrye.service import Service
from banrye.service.job import FileJudged

_NONE_JUDGED = Text("채점한 파일이 하나도 없습니다.", "no file was judged.")


def judge_many(
    service: Service,
    workspace: Workspace,
    files: Sequence[Path],
    request: Request,
    memory: Memory | None,
    *,
    as_json: bool,
    hints: int,
    html: str | None,
) -> list[Row]:
    if html is not None:
        from banrye.cli.render.html_file import save_page
        from banrye.pages.studies import cell_view, study_page

    rows, lacks_a_problem = [], False
    views: list[dict[str, Any] | None] = []
    job = service.judge_many(files, lambda path: judge_member(workspace, path, request, memory))
    with job, progress(quiet=as_json) as show:
        for event in job:
            if isinstance(event, Progress):
                show(event)
            if not isinstance(event, FileJudged):
                continue
            report = event.report
            rows.append(row_of(report))
            views += [] if html is None else [cell_view(report)]
            lacks_a_problem |= bool(report.error and report.error.code == "unplaced")
            if as_json:
                console.write_json(report.as_json(console.language(), hints))
    if not as_json:
        print_summary(rows, lacks_a_problem)
    if html is not None:
        save_page(html, study_page(rows, views, workspace.problems.title_of, console.language()))
    if all(row.verdict == "SKIP" for row in rows):
        console.warn(_NONE_JUDGED)
    return rows
