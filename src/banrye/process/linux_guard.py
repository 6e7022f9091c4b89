"""Confinement on Linux: Landlock for files, and seccomp for what Landlock misses.

The launcher imports this by its bare name, so it uses nothing of banrye's and stays small.
"""

import ctypes
import errno
import os
import stat
import struct

_libc = ctypes.CDLL(None, use_errno=True)

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION, _PATH_BENEATH, _SCOPE_SOCKETS_AND_SIGNALS = 1, 1, 3
_NO_NEW_PRIVILEGES, _CAPABILITIES_VERSION = 38, 0x20080522
_SET_FILTER, _KEEP_SPECULATION = 1, 4  # or kernels before 5.16 would slow the program down

_EXECUTE, _WRITE, _READ, _LIST, _REMOVE_FOLDER, _REMOVE = (1 << bit for bit in range(6))
_MAKE_FOLDER, _MAKE_FILE, _MOVE, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_READING = _EXECUTE | _READ | _LIST
# No link, pipe or device may be made: the judge opens files in the scratch folder afterwards.
_CHANGING = _WRITE | _TRUNCATE | _REMOVE | _REMOVE_FOLDER | _MAKE_FILE | _MAKE_FOLDER | _MOVE
_OF_A_FILE = _EXECUTE | _WRITE | _READ | _TRUNCATE
_FIRST_WITH_TRUNCATION, _FIRST_WITH_SIGNALS = 3, 6

# Each system call's number on x86-64 and on ARM64, where some are absent.
_ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_CALLS: dict[str, tuple[int, int | None]] = {
    "open": (2, None), "ioctl": (16, 29), "shmat": (30, 196), "shmctl": (31, 195),
    "socket": (41, 198), "connect": (42, 203), "bind": (49, 200), "socketpair": (53, 199),
    "kill": (62, 129), "fcntl": (72, 25), "truncate": (76, 45), "chmod": (90, None),
    "fchmod": (91, 52), "chown": (92, None), "fchown": (93, 55), "lchown": (94, None),
    "sigqueue": (129, 138), "utime": (132, None), "setxattr": (188, 5), "lsetxattr": (189, 6),
    "fsetxattr": (190, 7), "removexattr": (197, 14), "lremovexattr": (198, 15),
    "fremovexattr": (199, 16), "tkill": (200, 130), "tgkill": (234, 131), "utimes": (235, None),
    "add_key": (248, 217), "request_key": (249, 218), "keyctl": (250, 219), "openat": (257, 56),
    "fchownat": (260, 54), "futimesat": (261, None), "fchmodat": (268, 53),
    "utimensat": (280, 88), "tgsigqueue": (297, 240), "prlimit": (302, 261),
    "seccomp": (317, 277), "pidfd_send_signal": (424, 424), "io_uring_setup": (425, 425),
    "openat2": (437, 437), "fchmodat2": (452, 452),
}  # fmt: skip
_NEWEST_CALL = 462  # later ones may change files in ways that this list does not know
_REFUSED = "socket connect bind shmat shmctl add_key request_key keyctl"
_ABSENT = "io_uring_setup openat2"  # their arguments are out of a filter's sight
# A filter cannot see a path, so these do nothing anywhere. Copying a file within the scratch
# folder calls them, and must not fail.
_IGNORED = (
    "chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes futimesat utimensat "
    "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr"
)

_LOAD, _AND, _IF_EQUAL, _IF_ABOVE, _RETURN = 0x20, 0x54, 0x15, 0x25, 0x06
_ALLOW, _FAIL_WITH, _END_BY_SIGSYS = 0x7FFF0000, 0x50000, 0x80000000
_WHOLE, _SIGABRT, _SET_OWNER, _TERMINAL = 0xFFFFFFFF, 6, (8, 15), 0x5400

# If (the argument at this index) & mask == value, then the result.
Case = tuple[int, int, int, int]


def landlock_version() -> int:
    return _call(_CREATE_RULESET, 0, 0, _ASK_VERSION)


def confine(reads: list[str], writes: list[str], version: int) -> None:
    """This process and all that it starts, for good. Raises OSError if it cannot be done."""
    if os.uname().machine not in _ARCHITECTURES:
        raise OSError(errno.ENOSYS, "unknown processor")
    column, architecture = _ARCHITECTURES[os.uname().machine]
    known = (1 << {1: 13, 2: 14}.get(version, 15)) - 1
    scopes = _SCOPE_SOCKETS_AND_SIGNALS if version >= _FIRST_WITH_SIGNALS else 0
    rules = _call(_CREATE_RULESET, struct.pack("QQQ", known, 0, scopes), 24, 0)
    for paths, rights in ((reads, _READING), (writes, _READING | _CHANGING)):
        for path in paths:
            _grant(rules, path, rights & known)
    _checked(_libc.prctl(*map(ctypes.c_long, (_NO_NEW_PRIVILEGES, 1, 0, 0, 0))))
    # Root's powers would let it read the judge's environment.
    _checked(_libc.capset(struct.pack("Ii", _CAPABILITIES_VERSION, 0), bytes(24)))
    _call(_RESTRICT_SELF, rules, 0)
    program = _filter(_cases(version), column, architecture)
    code = ctypes.create_string_buffer(program)
    described = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    _call(_CALLS["seccomp"][column] or 0, _SET_FILTER, _KEEP_SPECULATION, described)


def _grant(rules: int, path: str, rights: int) -> None:
    try:
        place = os.open(path, os.O_PATH)
    except OSError:  # not every system has every folder
        return
    rights &= -1 if stat.S_ISDIR(os.fstat(place).st_mode) else _OF_A_FILE
    _call(_ADD_RULE, rules, _PATH_BENEATH, struct.pack("=Qi", rights, place), 0)
    os.close(place)


def _cases(version: int) -> dict[str, tuple[list[Case], int]]:
    """For each call, the cases to try in order, and its result if none holds."""
    refused, own = _FAIL_WITH | errno.EPERM, os.getpid()
    itself = [(0, _WHOLE, each & _WHOLE, _ALLOW) for each in (0, own, -own)]
    cases: dict[str, tuple[list[Case], int]] = {
        name: ([], _FAIL_WITH | code)
        for names, code in ((_REFUSED, errno.EPERM), (_ABSENT, errno.ENOSYS), (_IGNORED, 0))
        for name in names.split()
    }
    cases["socketpair"] = [(1, 2, 2, refused)], _ALLOW  # a datagram can be sent to any address
    cases["ioctl"] = [(1, 0xFFFFFF00, _TERMINAL, _ALLOW)], _FAIL_WITH | errno.ENOTTY
    cases["prlimit"] = itself, refused
    if version < _FIRST_WITH_TRUNCATION:
        cases["truncate"] = [], refused
        for name, flags in (("open", 1), ("openat", 2)):  # modes 0 and 3 do not count as writing
            cases[name] = [(flags, os.O_TRUNC | 3, os.O_TRUNC | m, refused) for m in (0, 3)], _ALLOW
    if version < _FIRST_WITH_SIGNALS:
        cases |= dict.fromkeys(("kill", "tkill", "sigqueue", "tgsigqueue"), (itself, refused))
        # A forked copy has an id that the filter does not know, and its abort() must still end it.
        cases["tgkill"] = [*itself, (2, _WHOLE, _SIGABRT, _END_BY_SIGSYS)], refused
        cases["pidfd_send_signal"] = [], refused
        cases["fcntl"] = [(1, _WHOLE, each, refused) for each in _SET_OWNER], _ALLOW
    return cases


def _filter(cases: dict[str, tuple[list[Case], int]], column: int, architecture: int) -> bytes:
    """In classic BPF, whose data is the call's number at 0, the processor at 4, arguments at 16."""
    absent = _step(_RETURN, _FAIL_WITH | errno.ENOSYS)
    program = _step(_LOAD, 4) + _step(_IF_EQUAL, architecture, skip_if_so=1) + absent
    program += _step(_LOAD, 0) + _step(_IF_ABOVE, _NEWEST_CALL, skip_if_not=1) + absent
    for name, (choices, otherwise) in cases.items():
        if (number := _CALLS[name][column]) is not None:
            body = b"".join(map(_case, choices)) + _step(_RETURN, otherwise)
            program += _step(_IF_EQUAL, number, skip_if_not=len(body) // 8) + body
    return program + _step(_RETURN, _ALLOW)


def _case(case: Case) -> bytes:
    argument, mask, value, result = case
    load = _step(_LOAD, 16 + 8 * argument) + _step(_AND, mask)
    return load + _step(_IF_EQUAL, value, skip_if_not=1) + _step(_RETURN, result)


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)


def _call(*arguments: int | bytes) -> int:
    wide = (each if isinstance(each, bytes) else ctypes.c_long(each) for each in arguments)
    return _checked(_libc.syscall(*wide))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), "confinement")
    return result
