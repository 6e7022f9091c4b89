"""`trusted.json` in the data folder: folders whose code may run even where it cannot be confined."""

import json
from contextlib import suppress
from pathlib import Path

from banrye.base.home import data_folder, write_atomically

VERSION = 1


def is_trusted(folder: Path) -> bool:
    """A yes covers the folders inside that one too."""
    return any(folder.resolve().is_relative_to(each) for each in _stored() or ())


def trust(folder: Path) -> None:
    """A list that cannot be read or written is left as it is, and the user is asked again."""
    if (folders := _stored()) is not None and not is_trusted(folder):
        stored = {"version": VERSION, "folders": [*folders, str(folder.resolve())]}
        with suppress(OSError):
            write_atomically(data_folder() / "trusted.json", json.dumps(stored, indent=2).encode())


def _stored() -> list[str] | None:
    try:
        stored = json.loads((data_folder() / "trusted.json").read_bytes())
        folders = [each for each in stored["folders"] if Path(each).is_absolute()]
        return folders if stored["version"] == VERSION else None
    except FileNotFoundError:
        return []
    except (OSError, ValueError, LookupError, TypeError):
        return None
