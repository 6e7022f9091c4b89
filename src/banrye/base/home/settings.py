"""`settings.toml` in the data folder: the user's overrides of the sites' rules and of ours."""

import tomllib
from typing import Any, NamedTuple

from banrye.base.decoding import decode
from banrye.base.errors import InputError, UsageError
from banrye.base.home import data_folder
from banrye.base.text import Text, printable

VERSION = 1
MOST = 10**7  # of any number, so that products of them still make a limit

_BAD = Text("설정 파일 {path}에 문제가 있습니다: {why}", "the settings in {path} are wrong: {why}")
_NEWER = Text("더 새로운 banrye의 형식입니다.", "they are in the format of a newer banrye.")
UNKNOWN = Text("'{key}' 항목은 없습니다.", "there is no setting '{key}'.")
_POSITIVE = Text(
    "'{key}'의 값은 {most:,} 이하의 양수여야 합니다.",
    "'{key}' must be a positive number, at most {most:,}.",
)
_NO_ID = Text(
    "'{key}'에는 번호가 아니라 `banrye list`에 나오는 id를 적어 주세요. 예: [limits.boj-11866]",
    "'{key}' must name a problem by its id in `banrye list`, as in [limits.boj-11866].",
)
_FLAG = Text("'{key}'의 값은 true나 false여야 합니다.", "'{key}' must be true or false.")
_TABLES = Text("'{key}' 아래에는 표만 올 수 있습니다.", "'{key}' must hold only tables.")


class Settings(NamedTuple):
    time_factor: float
    cache_mb: float
    limits: dict[str, dict[str, Any]]
    languages: dict[str, dict[str, Any]]
    confine: bool


def bad_settings(why: Text | str) -> UsageError:
    return UsageError(_BAD.fill(path=printable(str(data_folder() / "settings.toml")), why=why))


def load_settings() -> Settings:
    try:
        data = tomllib.loads(decode((data_folder() / "settings.toml").read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        data = {}
    except InputError as error:
        raise bad_settings(error.text) from None
    except tomllib.TOMLDecodeError as error:
        raise bad_settings(str(error)) from None
    if data.pop("version", VERSION) != VERSION:
        raise bad_settings(_NEWER)
    if type(confine := data.pop("confine", True)) is not bool:
        raise bad_settings(_FLAG.fill(key="confine"))
    data = {"time_factor": 1, "cache_mb": 1024, "limits": {}, "languages": {}, **data}
    for key in ("limits", "languages"):
        if not isinstance(data[key], dict) or {*map(type, data[key].values())} - {dict}:
            raise bad_settings(_TABLES.fill(key=key))
    numbers = {key: value for key, value in data.items() if key not in ("limits", "languages")}
    _check_numbers(numbers, ("time_factor", "cache_mb"))
    for name, limits in data["limits"].items():
        if name.isdigit() or not name.isascii():
            raise bad_settings(_NO_ID.fill(key=printable(f"limits.{name}")))
        _check_numbers(limits, ("seconds", "memory_mb"), f"limits.{name}.")
    return Settings(**data, confine=confine)


def _check_numbers(table: dict[str, Any], keys: tuple[str, ...], where: str = "") -> None:
    for key, value in table.items():
        if key not in keys:
            raise bad_settings(UNKNOWN.fill(key=printable(where + key)))
        if type(value) not in (int, float) or not 0 < value <= MOST:
            raise bad_settings(_POSITIVE.fill(key=printable(where + key), most=MOST))
