"""A mistyped command line, explained in the user's language with what was probably meant."""

import os
import re
from collections.abc import Sequence
from difflib import get_close_matches

import click

from banrye.base.text import Text, plain, printable

_NO_COMMAND = Text("'{name}' 명령은 없습니다.", "no command '{name}'.")
_COMMANDS = Text("{text} 명령: {all}", "{text} Try: {all}")
_MEANT = Text("{text} 혹시 이것인가요? {meant}", "{text} Did you mean {meant}?")
_MISSING = {
    "paths": "채점할 파일이나 폴더를 적어 주세요.",
    "problem": "문제 번호나 제목을 적어 주세요.",
    "folder": "폴더를 적어 주세요.",
}


def unknown_command(name: str, commands: Sequence[str]) -> Text:
    text, close = _NO_COMMAND.fill(name=printable(name)), get_close_matches(name, commands, 1)
    if os.path.exists(name):
        return _MEANT.fill(text=text, meant=f"`banrye judge {printable(name)}`")
    if close:
        return _MEANT.fill(text=text, meant=f"`banrye {close[0]}`")
    return _COMMANDS.fill(text=text, all=", ".join(commands))


def in_both_languages(error: click.UsageError) -> Text:
    english = printable(error.format_message())
    return Text(_in_korean(error, english) or f"명령을 잘못 썼습니다. ({english})", english)


def _in_korean(error: click.UsageError, english: str) -> str | None:
    if isinstance(error, click.MissingParameter) and error.param:
        return _MISSING.get(error.param.name or "")
    if isinstance(error, click.NoSuchOption):
        text = plain(f"{printable(error.option_name)} 옵션은 없습니다.")
        return (
            _MEANT.fill(text=text, meant=error.possibilities[0]) if error.possibilities else text
        ).ko
    if isinstance(error, click.BadOptionUsage) and "requires" in english:
        return f"{printable(error.option_name)} 뒤에 값을 적어 주세요."
    if isinstance(error, click.BadParameter) and error.param:
        return f"{error.param.opts[-1]}에는 {_allowed(error.param.type)} 적어 주세요."
    if extra := re.match(r"Got unexpected extra arguments? \((.*)\)", english):
        return f"남는 인자가 있습니다: {extra[1]}. 공백이 든 이름은 따옴표로 감싸 주세요."
    return None


def _allowed(kind: object) -> str:
    if isinstance(kind, click.Choice):
        return f"{', '.join(kind.choices)} 중 하나를"
    number = "수를" if isinstance(kind, click.FloatRange) else "정수를"
    if not isinstance(kind, click.IntRange | click.FloatRange):
        return number
    return f"{kind.min:g} 이상" + ("의 " if kind.max is None else f" {kind.max:g} 이하의 ") + number
