"""`list` and `show`: reading about the problems."""

from typing import Any

from banrye.cli import console
from banrye.cli.console import say
from banrye.cli.options import command, json_option, problem_argument
from banrye.problems.catalogue import entries, find
from banrye.problems.describing import details, summary
from banrye.text import Text, plain

_LIMITS = Text("{seconds:g}초, {memory_mb} MB", "{seconds:g} s, {memory_mb} MB")


@command("list", Text("문제 목록을 봅니다.", "List the problems."), "list", "list --json")
@json_option
def list_command(as_json: bool) -> None:
    problems = [summary(entry, console.language()) for entry in entries()]
    if as_json:
        console.write_json(problems)
        return
    from banrye.cli.screen import screen, table

    rows = table(
        plain("id"), Text("제목", "Title"), Text("기법", "Techniques"), Text("제한", "Limits")
    )
    for problem in problems:
        limits = say(_LIMITS.fill(**problem["limits"]))
        rows.add_row(problem["id"], problem["title"], ", ".join(problem["techniques"]), limits)
    screen().print(rows)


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
    described = details(find(problem), console.language())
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
    example = problem["examples"][0]
    sections: list[tuple[Text, str | Table]] = [
        (Text("규칙", "Rules"), problem["rules"]),
        (Text("입력", "Input"), problem["input"]),
        (Text("출력", "Output"), problem["output"]),
        (Text("범위", "Bounds"), "\n".join(problem["bounds"])),
        (Text("제한(C, C++ 기준)", "Limits (C and C++)"), say(_LIMITS.fill(**problem["limits"]))),
        (Text("풀이 방법(--method)", "Methods (--method)"), methods),
        (Text("입력 모양(gen --shape)", "Shapes (gen --shape)"), ", ".join(problem["shapes"])),
        (
            Text("실수(explain --mistake)", "Mistakes (explain --mistake)"),
            ", ".join(problem["mistakes"]),
        ),
        (Text("예제 입력", "Example input"), example["input"].rstrip()),
        (Text("예제 출력", "Example output"), example["output"].rstrip()),
    ]
    for heading, body in sections:
        out.print(f"\n{say(heading)}", style="bold cyan")
        out.print(Padding(body, (0, 0, 0, 2), expand=False))
