"""`pack add`, `pack list` and `pack remove`."""

from pathlib import Path

import click

from banrye.base.errors import MachineError, UsageError
from banrye.base.home.settings import load_settings
from banrye.base.progress import Progress, Step
from banrye.base.text import Text, printable
from banrye.cli import console
from banrye.cli.consent import says_yes, yes_option
from banrye.cli.options import Group, command, json_option
from banrye.cli.render.screen import progress
from banrye.languages.toolbox import Toolbox
from banrye.problems.catalogue import ADD_THE_PACK
from banrye.problems.packs import cloning, registry
from banrye.problems.packs.files import TESTLIB
from banrye.problems.packs.index import Listed, listing

_WORTH_COMPILING_AHEAD = 20  # problems

_NOT_A_PACK = Text(
    "'{path}' 폴더는 문제 묶음이 아닙니다. testcase-ac/testcase-ac 저장소처럼 testcase 폴더 아래에 문제가 있어야 합니다.",
    "'{path}' is not a pack. Like a clone of testcase-ac/testcase-ac, it must have problems under a testcase folder.",
)
_RUNS_CODE = Text(
    "이 묶음의 문제를 쓰면, 묶음에 든 코드(정답, 생성기, 검증기)가 이 컴퓨터에서 실행됩니다. 격리가 되지 않는 컴퓨터에서는 그 코드가 내 파일을 바꿀 수 있습니다(`banrye doctor`로 확인).",
    "Using this pack's problems runs its code (references, generators, validators) on this machine. Where it cannot be confined, it could change your files; `banrye doctor` tells.",
)
_ASK = Text("{path} 폴더를 믿고 추가할까요? [y/N]", "Trust and add {path}? [y/N]")
_ASK_TO_FETCH = Text(
    "{url} 묶음을 믿고 {path} 폴더에 내려받을까요? [y/N]",
    "Trust {url}, and fetch it into {path}? [y/N]",
)
_LACKING = Text(
    "그 밖의 {count:,}개에는 정답 코드나 입력이 없습니다. 정답 코드는 --reference로 줄 수 있습니다.",
    "{count:,} more lack a reference or any input. --reference supplies the first.",
)
_NEEDS_COMPILER = Text(
    "묶음의 문제는 거의 모두 C++ 컴파일러가 있어야 채점됩니다. {why}",
    "nearly every problem of a pack needs a C++ compiler. {why}",
)
_DECLINED = Text(
    "추가하지 않았습니다. 묻지 않고 추가하려면 --yes를 붙이세요.",
    "not added. --yes adds it without asking.",
)
_ROW = Text("{path}: 문제 {count:,}개", "{path}: {count:,} problems")
_NONE = Text("추가한 문제 묶음이 없습니다.", "No pack has been added.")
_WHICH = Text(
    "뺄 묶음의 폴더를 `banrye pack list`에서 골라 주세요.",
    "name the pack to remove by its folder in `banrye pack list`.",
)
_REMOVED = Text(
    "{path} 묶음을 목록에서 뺐습니다. 파일은 그대로 있습니다.",
    "Removed {path} from the list. Its files are untouched.",
)


@command(
    "pack",
    Text("외부 문제 묶음을 추가하거나 뺍니다.", "Add and remove outside packs of problems."),
    "pack add testcase-ac",
    cls=Group,
)
def pack_command() -> None:
    pass


@command(
    "add",
    Text(
        "문제 묶음을 추가합니다.\n\n폴더나 git 주소를 줍니다. 같은 주소를 다시 주면 새 내용을 받아 옵니다.",
        "Add a pack.\n\nGive its folder or its git URL. The same URL again brings it up to date.",
    ),
    ADD_THE_PACK.removeprefix("banrye "),
    "pack add testcase-ac",
)
@click.argument("folder", metavar="DIR|URL", type=click.Path(readable=False))
@yes_option
def add_command(folder: str, yes: bool) -> None:
    def check(path: Path) -> None:
        if not registry.pack_at(str(path)).is_there:
            raise UsageError(_NOT_A_PACK.fill(path=printable(folder)))

    path = Path(folder)
    if is_url := cloning.is_url(folder):
        _ask(
            _ASK_TO_FETCH.fill(
                url=printable(folder), path=printable(str(cloning.folder_for(folder)))
            ),
            yes,
        )
        with progress() as show:
            show(Progress(Step.FETCHING_PACK))
            path = cloning.fetch(folder, check)
    check(path)
    pack = registry.pack_at(str(path))
    with progress() as show:
        show(Progress(Step.READING_PACK))
        problems = listing(pack)
    if not problems:
        raise UsageError(_NOT_A_PACK.fill(path=printable(folder)))
    if not is_url:
        _ask(_ASK.fill(path=printable(pack.path)), yes)
    registry.add(pack)
    console.show(_ROW.fill(path=printable(pack.path), count=_judgeable(problems)))
    if lacking := len(problems) - _judgeable(problems):
        console.tell(_LACKING.fill(count=lacking))
    if len(problems) >= _WORTH_COMPILING_AHEAD:
        _compile_ahead(pack)


def _ask(question: Text, yes: bool) -> None:
    console.tell(_RUNS_CODE)
    if not (yes or says_yes(question)):
        raise UsageError(_DECLINED)


def _judgeable(problems: list[Listed]) -> int:
    return sum(each.is_judgeable for each in problems)


def _compile_ahead(pack: registry.Pack) -> None:
    toolbox = Toolbox(load_settings())
    headers = {TESTLIB: pack.testlib.read_bytes()} if pack.testlib.is_file() else {}
    try:
        with progress() as show:
            show(Progress(Step.COMPILING_AHEAD))
            toolbox.compile_ahead(toolbox.languages["cpp"], headers)
    except MachineError as error:
        console.warn(_NEEDS_COMPILER.fill(why=error.text))


@command("list", Text("추가한 문제 묶음을 봅니다.", "List the added packs."), "pack list")
@json_option
def list_command(as_json: bool) -> None:
    counts = {
        pack.path: _judgeable(listing(pack)) if pack.is_there else None
        for pack in registry.added_packs()
    }
    if as_json:
        console.write_json([{"path": path, "problems": count} for path, count in counts.items()])
        return
    for path, count in counts.items():
        console.show(
            (registry.MOVED if count is None else _ROW).fill(path=printable(path), count=count)
        )
    if not counts:
        console.tell(_NONE)


@command(
    "remove",
    Text(
        "문제 묶음을 목록에서 뺍니다.\n\n묶음이 하나뿐이면 DIR은 없어도 됩니다.",
        "Take a pack off the list.\n\nDIR may be left out if there is only one.",
    ),
    "pack remove testcase-ac",
)
@click.argument("folder", metavar="[DIR|URL]", required=False, type=click.Path(readable=False))
def remove_command(folder: str | None) -> None:
    folder = str(cloning.folder_for(folder)) if folder and cloning.is_url(folder) else folder
    packs = [
        each
        for each in registry.added_packs()
        if folder is None or each.path == registry.pack_at(folder).path
    ]
    if len(packs) != 1:
        raise UsageError(_WHICH)
    registry.remove(packs[0])
    console.show(_REMOVED.fill(path=printable(packs[0].path)))


for each in (add_command, list_command, remove_command):
    pack_command.add_command(each)
