"""`list` and `show`: reading about the problems."""

from collections.abc import Callable
from typing import Any

from banrye.cli import console
from banrye.cli.console import say
from banrye.cli.options import command, json_option, option, problem_argument
from banrye.errors import UsageError
from banrye.judge.library import Library
from banrye.problems.catalogue import folded
from banrye.text import Text, plain, printable

_NO_MATCH = Text(
    "'{name}'에 해당하는 문제가 없습니다. 있는 것: {known}",
    "no problem is under '{name}'. There are: {known}",
)
_LIMITS = Text("{seconds:g}초, {memory_mb} MB", "{seconds:g} s, {memory_mb} MB")


@command(
    "list",
    Text("문제 목록을 봅니다.", "List the problems."),
    "list",
    "list --technique bfs --site boj",
)
@option(
    "--technique",
    metavar="NAME",
    about=Text("이 기법의 문제만. 예: bfs, 스택", "Only this technique, such as bfs."),
)
@option(
    "--site",
    metavar="NAME",
    about=Text("이 사이트의 문제만. 예: boj, swea", "Only this site, such as boj or swea."),
)
@json_option
def list_command(technique: str | None, site: str | None, as_json: bool) -> None:
    library = Library()
    problems = library.summaries(console.language())
    problems = _having(problems, site, lambda each: [each["site"]])
    problems = _having(
        problems, technique, lambda each: each["techniques"] + each["technique_names"]
    )
    for warning in library.packs.warnings():
        console.warn(warning)
    if as_json:
        console.write_json(problems)
        return
    from banrye.cli.screen import screen, table

    rows = table(
        plain("id"), Text("제목", "Title"), Text("기법", "Techniques"), Text("제한", "Limits")
    )
    for problem in (each for each in problems if "pack" not in each):
        limits = _limits(problem)
        rows.add_row(problem["id"], problem["title"], ", ".join(problem["technique_names"]), limits)
    screen().print(rows)
    # Thousands of rows are too many for a table to lay out quickly.
    print(
        "".join(f"{each['id']:<10} {each['title']}\n" for each in problems if "pack" in each),
        end="",
    )


@command(
    "show",
    Text(
        "문제의 규칙, 제한, 풀이 방법과 예제를 봅니다.",
        "Show a problem's rules, limits and methods.",
    ),
    "show 2206",
    "show 오큰수 --json",
)
@problem_argument
@json_option
def show_command(problem: str, as_json: bool) -> None:
    described = Library().details(problem, console.language())
    if as_json:
        console.write_json(described)
    else:
        _print_details(described)


def _print_details(problem: dict[str, Any]) -> None:
    from rich.padding import Padding
    from rich.table import Table

    from banrye.cli.screen import screen

    out = screen()
    out.print(f"{problem['id']}  {problem['title']}", style="bold")
    out.print(problem["url"], soft_wrap=True)
    methods = Table.grid(padding=(0, 2))
    for method in problem["methods"]:
        default = say(Text(" (기본)", " (default)")) if method["default"] else ""
        methods.add_row(method["name"], method["about"] + default)
    example = next(iter(problem["examples"]), {"input": "", "output": ""})
    sections: list[tuple[Text, str | Table]] = [
        (Text("규칙", "Rules"), problem["rules"]),
        (Text("입력", "Input"), problem["input"]),
        (Text("출력", "Output"), problem["output"]),
        (Text("범위", "Bounds"), "\n".join(problem["bounds"])),
        (Text("제한(C, C++ 기준)", "Limits (C and C++)"), _limits(problem)),
        (Text("풀이 방법(--method)", "Methods (--method)"), methods),
        (Text("입력 모양(gen --shape)", "Shapes (gen --shape)"), ", ".join(problem["shapes"])),
        (
            Text("실수(explain --mistake)", "Mistakes (explain --mistake)"),
            ", ".join(problem["mistakes"]),
        ),
        (Text("예제 입력", "Example input"), _lines(example["input"])),
        (Text("예제 출력", "Example output"), _lines(example["output"])),
        (
            Text("다음에 풀어 볼 문제", "Try next"),
            "\n".join("{id}  {title}".format(**each) for each in problem["next"]),
        ),
    ]
    for heading, body in (section for section in sections if section[1]):
        out.print(f"\n{say(heading)}", style="bold cyan")
        out.print(Padding(body, (0, 0, 0, 2), expand=False))


def _lines(text: str) -> str:
    return "\n".join(map(printable, text.rstrip().splitlines()))


def _limits(problem: dict[str, Any]) -> str:
    assumed = say(Text(" (가정)", " (assumed)")) if problem["limits_assumed"] else ""
    return say(_LIMITS.fill(**problem["limits"])) + assumed


def _having(
    problems: list[dict[str, Any]], wanted: str | None, names: Callable[[dict[str, Any]], list[str]]
) -> list[dict[str, Any]]:
    if wanted is None:
        return problems
    if found := [each for each in problems if folded(wanted) in map(folded, names(each))]:
        return found
    known = ", ".join(sorted({name for each in problems for name in names(each)}))
    raise UsageError(_NO_MATCH.fill(name=printable(wanted), known=known))
