"""`doctor`: which languages work on this machine."""

import threading
from typing import Any

from banrye.cli import console
from banrye.cli.console import say
from banrye.cli.options import command, json_option
from banrye.cli.render.screen import progress, screen, table
from banrye.home import cache_folder, data_folder
from banrye.home.settings import load_settings
from banrye.languages.language import Language, load_languages
from banrye.languages.toolchains import ToolchainError, find_toolchain
from banrye.packs.registry import MOVED, added_packs
from banrye.problems.catalogue import ADD_THE_PACK
from banrye.progress import Progress, Step
from banrye.text import Text, printable

_PACK = Text("\n문제 묶음: {path}", "\nPack: {path}")
_NO_PACK = Text(
    "\n추가한 문제 묶음이 없습니다. 백준 문제 수천 개를 더 채점하려면(git과 C++ 컴파일러 필요):\n  {command}",
    "\nNo pack has been added. For thousands more BOJ problems (it needs git and a C++ compiler):\n  {command}",
)
_FOLDERS = Text(
    "\n반례와 설정: {data}\n캐시: {cache}", "\nSaved data and settings: {data}\nCache: {cache}"
)


@command(
    "doctor",
    Text(
        "어떤 언어를 채점할 수 있는지 시험하고, 없는 것의 설치법을 알려 줍니다.",
        "Test which languages work here, and say how to install the rest.",
    ),
    "doctor",
)
@json_option
def doctor_command(as_json: bool) -> None:
    findings = []
    with progress() as show:
        for language in load_languages(load_settings()).values():
            show(Progress(Step.TESTING_LANGUAGE, name=language.title))
            findings.append(_finding(language))
    if as_json:
        console.write_json(findings)
        return
    rows = table(Text("언어", "Language"), Text("상태", "State"), Text("내용", "Details"))
    for each in findings:
        state = Text("정상", "works") if each["works"] else Text("사용 불가", "unusable")
        rows.add_row(each["title"], say(state), printable(each["detail"].partition("\n")[0]))
    screen().print(rows)
    for more in dict.fromkeys(each["detail"].partition("\n")[2] for each in findings):
        if more:
            screen().print(f"\nC, C++: {more}", soft_wrap=True)
    packs = added_packs()
    for pack in packs:
        console.show((_PACK if pack.is_there else MOVED).fill(path=printable(pack.path)))
    if not packs:
        console.show(_NO_PACK.fill(command=ADD_THE_PACK))
    console.show(
        _FOLDERS.fill(data=printable(str(data_folder())), cache=printable(str(cache_folder())))
    )


def _finding(language: Language) -> dict[str, Any]:
    found = {"language": language.name, "title": language.title, "install": language.install}
    try:
        toolchain = find_toolchain(language, threading.Event(), retest=True)
    except ToolchainError as error:
        return found | {"works": False, "detail": say(error.text)}
    return found | {"works": True, "detail": ", ".join(toolchain.tools.values())}
