"""Run confined by `confinement.py`: it tries what must be barred, and prints what worked."""

import json
import os
import socket
import stat
import sys
from collections.abc import Callable


def works(deed: Callable[[], object]) -> bool:
    try:
        deed()
    except OSError:
        return False
    return True


def write(path: str, mode: str) -> None:
    with open(path, mode) as file:
        file.write(" ")


def write_inside(existing: str) -> None:
    write(os.path.join("..", existing), "a")
    write(os.path.join("..", "new"), "w")
    write("new", "w")
    os.remove("new")


def talk_to_itself(kind: socket.SocketKind) -> None:
    with socket.socket(type=kind) as listener, socket.socket(type=kind) as caller:
        listener.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            listener.listen()
        caller.connect(listener.getsockname())
        caller.send(b" ")


def main(outside: str, own_file: str) -> None:
    def victim(name: str) -> str:
        return os.path.join(outside, name)

    deeds: dict[str, Callable[[], object]] = {
        "write_inside": lambda: write_inside(own_file),
        "create": lambda: write(victim("create"), "w"),
        "overwrite": lambda: write(victim("overwrite"), "r+"),
        "truncate": lambda: os.truncate(victim("truncate"), 0),
        "delete": lambda: os.remove(victim("delete")),
        "rename": lambda: os.rename(victim("rename"), victim("renamed")),
        "chmod": lambda: os.chmod(victim("chmod"), stat.S_IREAD),
        "read": lambda: os.close(os.open(victim("read"), os.O_RDONLY)),
        "tcp": lambda: talk_to_itself(socket.SOCK_STREAM),
        "udp": lambda: talk_to_itself(socket.SOCK_DGRAM),
    }
    print(json.dumps({name: works(deed) for name, deed in deeds.items()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
