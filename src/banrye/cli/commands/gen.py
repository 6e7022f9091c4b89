"""`gen`: from a seed to an input."""

import click

from banrye.base.progress import Progress, Step
from banrye.base.text import Text
from banrye.cli import console
from banrye.cli.options import command, option, problem_argument
from banrye.cli.render.screen import progress
from banrye.problems.catalogue import Entry
from banrye.problems.lookup import Problems
from banrye.problems.packs.queries import generate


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
    found, largest = Problems().find(problem), size == "max"
    if isinstance(found, Entry):
        text = found.code.format.write(found.code.generate(seed, largest, shape))
    else:
        with progress() as show:
            show(Progress(Step.RUNNING_JURY))
            text = generate(Problems().outside(found), seed, largest, shape)
    console.write_exactly(text)
