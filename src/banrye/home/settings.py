"""`settings.toml` in the data folder: the user's overrides of the sites' rules and of ours."""

import math
import tomllib
from typing import Any, NamedTuple

from banrye.decoding import decode
from banrye.errors import UsageError
from banrye.home import data_folder
from banrye.text import Text, printable

VERSION = 1

_BAD = Text("설정 파일 {path}에 문제가 있습니다: {why}", "the settings in {path} are wrong: {why}")
_NEWER = Text("더 새로운 banrye의 형식입니다.", "they are in the format of a newer banrye.")
_UNKNOWN = Text("'{key}' 항목은 없습니다.", "there is no setting '{key}'.")
_POSITIVE = Text("'{key}'의 값은 양수여야 합니다.", "'{key}' must be a positive number.")
_TABLES = Text("'{key}' 아래에는 표만 올 수 있습니다.", "'{key}' must hold only tables.")


class Settings(NamedTuple):
    time_factor: float
    cache_mb: float
    limits: dict[str, dict[str, Any]]
    languages: dict[str, dict[str, Any]]


def bad_settings(why: Text | str) -> UsageError:
    return UsageError(_BAD.fill(path=printable(str(data_folder() / "settings.toml")), why=why))


def load_settings() -> Settings:
    try:
        data = tomllib.loads(decode((data_folder() / "settings.toml").read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        data = {}
    except tomllib.TOMLDecodeError as error:
        raise bad_settings(str(error)) from None
    if data.pop("version", VERSION) != VERSION:
        raise bad_settings(_NEWER)
    data = {"time_factor": 1, "cache_mb": 1024, "limits": {}, "languages": {}, **data}
    for key in ("limits", "languages"):
        if not isinstance(data[key], dict) or {*map(type, data[key].values())} - {dict}:
            raise bad_settings(_TABLES.fill(key=key))
    numbers = {key: value for key, value in data.items() if key not in ("limits", "languages")}
    _check_numbers(numbers, ("time_factor", "cache_mb"))
    for limits in data["limits"].values():
        _check_numbers(limits, ("seconds", "memory_mb"))
    return Settings(**data)


def _check_numbers(table: dict[str, Any], keys: tuple[str, ...]) -> None:
    for key, value in table.items():
        if key not in keys:
            raise bad_settings(_UNKNOWN.fill(key=printable(key)))
        if type(value) not in (int, float) or not 0 < value < math.inf:
            raise bad_settings(_POSITIVE.fill(key=key))
