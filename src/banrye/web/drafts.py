"""What is typed on the page: `drafts/v1/PROBLEM.json` in the data folder.

Code that a save displaces is kept in `earlier`, whether other code was put in its place or two
browser tabs both changed it.
"""

import json
import re
import secrets
import threading
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from banrye.errors import UsageError
from banrye.home import data_folder, write_atomically
from banrye.text import Text

VERSION = 1
# `lineage` stays the same while the code is only revised. `claim` is what the code was taken for
# when the user last said that it solves this problem.
FIELDS = ("code", "name", "language", "input", "lineage", "claim")
_MOST_EARLIER = 20
_NO_PROBLEM = "_"
_saving = threading.Lock()

_NEWER = Text(
    "이 문제의 코드는 더 새로운 banrye가 저장한 것이어서 열거나 덮어쓰지 않습니다.",
    "This problem's draft is a newer banrye's, so it is neither opened nor overwritten.",
)


def load(problem: str) -> dict[str, Any]:
    blank = dict.fromkeys(FIELDS, "") | {"version": VERSION, "problem": problem}
    path = _path(problem)
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] == VERSION and isinstance(stored["code"], str):
            return {**blank, "revision": "", "earlier": [], **stored}
        is_newer = stored["version"] > VERSION
    except (FileNotFoundError, NotADirectoryError):
        return {**blank, "revision": "", "earlier": []}
    except (ValueError, LookupError, TypeError):
        is_newer = False
    if is_newer:
        raise UsageError(_NEWER)
    path.replace(
        path.with_suffix(f".damaged-{secrets.token_hex(4)}")
    )  # it may still be read by eye
    return load(problem)


def save(problem: str, revision: str, *values: str) -> dict[str, Any]:
    """`revision` is the one that the page had loaded, and `values` are those of FIELDS."""
    with _saving:
        old, new = load(problem), dict(zip(FIELDS, values, strict=True))
        is_changed = bool(old["code"].strip()) and old["code"] != new["code"]
        clashes = is_changed and revision != old["revision"]
        earlier = old["earlier"]
        if clashes or (
            is_changed and (old["lineage"] != new["lineage"] or not new["code"].strip())
        ):
            displaced = {"code": old["code"], "name": old["name"], "saved": old.get("saved", 0)}
            earlier = [displaced, *(each for each in earlier if each["code"] != old["code"])]
        kept = {"revision": secrets.token_hex(8), "earlier": earlier[:_MOST_EARLIER]}
        stored = {**old, **new, **kept, "saved": time.time()}
        write_atomically(_path(problem), json.dumps(stored, indent=1).encode())
    return {**kept, "clashes": clashes}


def latest_problem() -> str:
    """The one that was worked on last, at any address."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        paths = (each for each in _folder().glob("*.json") if not each.name.startswith("_new"))
        newest = max(paths, key=lambda path: path.stat().st_mtime_ns)
        return str(json.loads(newest.read_bytes())["problem"])
    return ""


def _folder() -> Path:
    return data_folder() / "drafts" / f"v{VERSION}"


def _path(problem: str) -> Path:
    name = re.sub(r"[^\w-]", "_", problem)[:80] or _NO_PROBLEM
    apart = (
        "" if name in (problem, _NO_PROBLEM) else f"-{zlib.crc32(problem.encode()):x}"
    )  # A+B, A×B
    return _folder() / f"{name}{apart}.json"
