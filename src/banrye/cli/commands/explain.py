"""`explain`: an algorithm step by step, in the terminal, as a page or as JSON."""

import sys

from banrye.base.text import Text
from banrye.cli import console
from banrye.cli.input_file import read_input
from banrye.cli.options import (
    command,
    file_argument,
    html_option,
    json_option,
    method_option,
    option,
    problem_argument,
)
from banrye.cli.render.player import play, print_all
from banrye.cli.render.screen import screen
from banrye.debug.explain import explain
from banrye.debug.explain.exporting import as_json as trace_as_json
from banrye.problems.catalogue import Entry
from banrye.problems.lookup import Problems


@command(
    "explain",
    Text(
        "풀이를 한 단계씩 그림으로 보여 줍니다.\n\nFILE이 없으면 파이프로 들어온 입력을, 그것도 없으면 예제를 씁니다.",
        "Show the algorithm step by step, in pictures.\n\nWithout FILE it takes piped input, or else our example.",
    ),
    "explain 2206",
    "explain 15684 input.txt --html ladder.html",
    "explain 17298 --mistake pops_everything",
)
@problem_argument
@file_argument
@method_option
@option(
    "--mistake",
    metavar="NAME",
    about=Text(
        "`banrye show`에 나오는 실수를 나란히 돌립니다.",
        "Play a mistake that `banrye show` lists beside it.",
    ),
)
@html_option
@json_option
def explain_command(
    problem: str,
    file: str | None,
    method: str | None,
    mistake: str | None,
    html: str | None,
    as_json: bool,
) -> None:
    entry = Problems().entry(problem)
    given = None if file is None and (sys.stdin is None or sys.stdin.isatty()) else read_input(file)
    if not entry.has("story") and mistake is None:
        return _follow_solution(entry, given if given or file else None, method, html, as_json)
    trace = explain(entry, given if given or file else None, method, mistake)
    for warning in trace.warnings:
        console.warn(warning)
    if html is not None:
        from banrye.cli.render.html_file import save_page
        from banrye.pages import explanation_page

        save_page(html, explanation_page(trace, console.language()))
    if as_json:
        console.write_json(trace_as_json(trace, console.language()))
    elif html is None:
        out = screen()
        if sys.stdout.isatty() and not out.is_dumb_terminal:
            play(out, trace)
        else:
            print_all(trace)
    return None


def _follow_solution(
    entry: Entry, given: bytes | None, method: str | None, html: str | None, as_json: bool
) -> None:
    from banrye.cli.render.replay_player import show_replay
    from banrye.debug.replay import replay_of_solution

    solution = entry.code.solve(entry.examples[0] if given is None else given, method)
    replay = replay_of_solution(entry, given)
    if as_json:
        told = {"problem": entry.id, "method": "tuned", "answer": solution.output, "frames": []}
        said = {"summary": console.say(replay.notices[0]), "source": replay.film.source}
        console.write_json(replay.as_json() | told | said)
    if html is not None or not as_json:
        show_replay(replay, html)
