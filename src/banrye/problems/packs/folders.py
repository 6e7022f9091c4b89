"""A problem's folder in the layout of testcase-ac, read into `ProblemFiles`."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from banrye.base.decoding import decode
from banrye.base.sites import Limits
from banrye.base.text import Text, printable
from banrye.problems.packs.files import FULL_SIZE_PREFIX, TESTLIB, USUAL_LIMITS, Given, ProblemFiles
from banrye.problems.packs.registry import Pack
from banrye.problems.subjects import SubjectError

_MOST_METADATA_BYTES = 1 << 16
_MOST_LINK_BYTES = 200
_BROKEN = Text(
    "문제 묶음의 잘못입니다. {path} 파일을 읽을 수 없습니다: {why}",
    "the pack is at fault: {path} is broken: {why}",
)
_KINDS: dict[str, type | tuple[type, ...]] = {
    "title": (str, int, float),
    "externalLink": str,
    "timeLimitMs": (int, float),
    "memoryLimitMb": (int, float),
    "isSpecialJudge": bool,
    "outputOnly": bool,
    "codes": dict,
}


def id_of(relative: str) -> str:
    return relative.replace("/", "-")


def followed(path: Path) -> Path:
    """Git for Windows checks a link out as a file that holds its target's relative path."""
    with suppress(OSError, ValueError):
        if 0 < path.stat().st_size < _MOST_LINK_BYTES and path.is_file():
            target = path.read_text("utf-8")
            if re.fullmatch(r"[\w.-]+(?:/[\w.-]+)+", target) and (path.parent / target).exists():
                return Path(os.path.normpath(path.parent / target))
    return path


def is_input(name: str) -> bool:
    return (name.startswith("testcase") or ".in" in name) and ".out" not in name


def read_metadata(folder: Path) -> dict[str, Any]:
    path = folder / "metadata.yaml"
    try:
        return parse_metadata(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        why = printable(" ".join(str(error).split()), 200)
        raise SubjectError(_BROKEN.fill(path=printable(str(path)), why=why)) from None


def parse_metadata(content: bytes) -> dict[str, Any]:
    """The keys that we use, each of the right type. Anything wrong is a ValueError."""
    import yaml

    text = decode(content)
    if len(content) > _MOST_METADATA_BYTES or sum(map(text.count, "[{-:?")) > 2000:
        raise ValueError("too large")  # deep nesting would overflow the C parser's stack
    try:
        data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) or {}
    except Exception as error:  # a bad tag or date raises more than YAMLError
        raise ValueError(str(error)) from None
    if not isinstance(data, dict):
        raise ValueError("not a mapping")
    data = {key: data[key] for key in _KINDS if data.get(key) is not None}
    for key, value in data.items():
        if not isinstance(value, _KINDS[key]) or ("Limit" in key and not 0 <= data[key] < 10**9):
            raise ValueError(f"bad {key}")
    return data


def limits_in(metadata: dict[str, Any]) -> Limits:
    seconds = metadata.get("timeLimitMs", 0) / 1000 or USUAL_LIMITS.seconds
    return Limits(seconds, metadata.get("memoryLimitMb") or USUAL_LIMITS.memory_mb)


def read_problem(pack: Pack, relative: str) -> ProblemFiles:
    folder = followed(pack.problems / relative)
    metadata = read_metadata(folder)
    files = {path.name: followed(path) for path in sorted(folder.iterdir()) if path.is_file()}

    def starting(prefix: str) -> list[Path]:
        return [p for name, p in files.items() if name.startswith(prefix) and ".out" not in name]

    fixed = [
        Given(
            path,
            files.get(name.replace(".in", ".out", 1)) if ".in" in name else None,
            is_sample=name.startswith("sample"),
        )
        for name, path in files.items()
        if is_input(name)
    ]
    fixed += [
        Given(path, files.get(path.name + ".out"), True) for path in starting(FULL_SIZE_PREFIX)
    ]
    return ProblemFiles(
        id_of(relative),
        relative.partition("/")[0],
        limits_in(metadata),
        starting("correct"),
        starting("generator"),
        fixed,
        files.get("validator.cpp"),
        files.get("checker.cpp"),
        title=str(metadata.get("title", "")),
        url=metadata.get("externalLink", ""),
        has_many_answers=metadata.get("isSpecialJudge", False),
        has_no_input=metadata.get("outputOnly", False),
        tags={name: tag for name, tag in metadata.get("codes", {}).items() if isinstance(tag, str)},
        headers={TESTLIB: pack.testlib} if pack.testlib.is_file() else {},
    )
