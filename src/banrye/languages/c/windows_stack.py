"""The stack of a Windows executable."""

import struct
from pathlib import Path

from banrye.base.home.cache import CacheLostError, cached, key_of

# Offsets in a Windows executable: of its header's address, and of two fields in that header.
_HEADER_AT, _MAGIC, _STACK_RESERVE = 0x3C, 24, 96
_MAGIC_64_BIT = b"\x0b\x02"


def with_windows_stack(folder: Path, stack_mb: int) -> Path:
    """A copy of the build with that much stack, which Windows reads from the executable."""

    def make(copy: Path) -> None:
        for path in folder.glob("*.exe"):
            image = bytearray(path.read_bytes())
            header = struct.unpack_from("<I", image, _HEADER_AT)[0]
            width = "<Q" if image.startswith(_MAGIC_64_BIT, header + _MAGIC) else "<I"
            struct.pack_into(width, image, header + _STACK_RESERVE, min(stack_mb, 1024) << 20)
            (copy / path.name).write_bytes(image)
        if not any(copy.iterdir()):
            raise CacheLostError

    return cached("stack", key_of(folder.name, stack_mb), make)
