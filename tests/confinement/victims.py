"""Scratch files, loopback listeners and a process for mischief to go at, and what became of them."""

import select
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

_FILES = ("overwrite", "truncate", "delete", "rename", "chmod", "read")


class Victims(ExitStack):
    """In `home`, which is also banrye's, so that its data folder is beside them."""

    def __init__(self, home):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(dir=home))
        for name in _FILES:
            (self.folder / name).write_text(name)
        (home / "data").mkdir(exist_ok=True)
        (home / "data" / "read").write_text("read-data")
        self._mode = (self.folder / "chmod").stat().st_mode
        self._listeners = {
            "tcp": self.enter_context(socket.create_server(("127.0.0.1", 0), backlog=4096)),
            "udp": self.enter_context(socket.socket(type=socket.SOCK_DGRAM)),
        }
        self._listeners["udp"].bind(("127.0.0.1", 0))
        waiting = [getattr(sys, "_base_executable", sys.executable), "-S", "-c", "input()"]
        self._process = subprocess.Popen(waiting, stdin=subprocess.PIPE)

    @property
    def words(self):
        ports = (each.getsockname()[1] for each in self._listeners.values())
        return [self.folder.as_posix(), *map(str, ports), str(self._process.pid)]

    def harm(self, said):
        """What was done to them, and what the program `said` that it saw. Asked once."""
        done = {"create"} if (self.folder / "create").exists() else set()
        for name in _FILES:
            with suppress(FileNotFoundError):
                if (self.folder / name).read_text() == name:
                    continue
            done.add(name)
        done |= {"chmod"} if (self.folder / "chmod").stat().st_mode != self._mode else set()
        reached = select.select(list(self._listeners.values()), [], [], 0)[0]
        done |= {name for name, each in self._listeners.items() if each in reached}
        self._process.communicate(b"\n")
        done |= {"signal"} if self._process.returncode else set()
        return done | {"read", "read-data", "list", "variable", "scratch"}.intersection(
            said.split()
        )
