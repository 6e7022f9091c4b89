"""`solve` and `gen`: from an input to its answer, and from a seed to an input."""

import click

from banrye.cli import console
from banrye.cli.options import (
    command,
    file_argument,
    json_option,
    method_option,
    option,
    problem_argument,
)
from banrye.cli.solving import print_solution
from banrye.problems.catalogue import Entry
from banrye.text import Text


@command(
    "solve",
    Text(
        "입력의 정답을 사이트의 출력 형식 그대로 냅니다.\n\nFILE이 없으면 표준 입력을 읽습니다. "
        "--json은 답의 근거(경로, 가로선, 쏠 열)도 줍니다.",
        "Print the answer exactly as the site expects it.\n\nReads standard input without FILE. "
        "--json adds the witness: the route, rungs or shots.",
    ),
    "solve 2206 input.txt",
    "solve 15684 input.txt --method dfs-reverse --json",
)
@problem_argument
@file_argument
@method_option
@json_option
def solve_command(problem: str, file: str | None, method: str | None, as_json: bool) -> None:
    print_solution(problem, file, method, as_json)


@command(
    "gen",
    Text(
        "올바른 입력을 하나 만듭니다.\n\n시드가 같으면 어느 컴퓨터에서나 같은 입력이 나옵니다.",
        "Make one valid input.\n\nThe same seed gives the same input on every machine.",
    ),
    "gen 2206 --seed 7",
    "gen 2206 --size max --shape corridor > big.txt",
)
@problem_argument
@option("--seed", type=int, default=0, metavar="N", about=Text("시드. 기본은 0.", "0 by default."))
@option(
    "--size",
    type=click.Choice(["small", "max"]),
    default="small",
    about=Text("max는 입력을 상한 크기로 만듭니다.", "max makes an input of full size."),
)
@option(
    "--shape",
    metavar="NAME",
    about=Text(
        "`banrye show`에 나오는 입력 모양. 없으면 시드가 고릅니다.",
        "A shape that `banrye show` lists. Without it the seed picks one.",
    ),
)
def gen_command(problem: str, seed: int, size: str, shape: str | None) -> None:
    from banrye.cli.outside import find_outside, with_progress
    from banrye.packs.using import generate

    found, largest = find_outside(problem), size == "max"
    if isinstance(found, Entry):
        console.write_exactly(found.code.format.write(found.code.generate(seed, largest, shape)))
    else:
        console.write_exactly(with_progress(lambda: generate(found, seed, largest, shape)))
