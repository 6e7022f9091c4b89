"""Creating a process on Windows with a token of our choice, which `subprocess` cannot do."""

import sys

assert sys.platform == "win32"

import _winapi
import ctypes
import msvcrt
import time
from contextlib import ExitStack
from ctypes import byref, c_size_t, c_uint32, c_void_p, c_wchar_p
from subprocess import list2cmdline

from banrye.process.child import GuardError, Launch
from banrye.process.command import Guard
from banrye.process.windows_guard import check, label_low, token

_SUSPENDED, _NEW_GROUP, _UNICODE_ENVIRONMENT, _EXTENDED_START = 0x4, 0x200, 0x400, 0x80000
_USE_STREAMS, _HANDLE_LIST = 0x100, 0x20002
_PASSING_ERRORS = (32, 1359)  # a virus scanner holds the new file; an internal error
_ATTEMPTS = 10

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_security = ctypes.WinDLL("advapi32", use_last_error=True)


class _Start(ctypes.Structure):
    _fields_ = (
        ("size", c_uint32),
        ("names", c_void_p * 3),
        ("window", c_uint32 * 7),
        ("flags", c_uint32),
        ("reserved", c_void_p * 2),
        ("streams", c_void_p * 3),
        ("attributes", c_void_p),
    )


class _Created(ctypes.Structure):
    _fields_ = (("process", c_void_p), ("thread", c_void_p), ("ids", c_uint32 * 2))


def started_suspended(launch: Launch) -> tuple[int, int]:
    """Its handle and its id. Suspended, so that it cannot start anything before it is in a job."""
    command, created = launch.command, _Created()
    try:
        identity = token(is_low=command.guard >= Guard.WRITES)
        for folder in command.writes if command.guard >= Guard.WRITES else ():
            label_low(folder)
    except OSError as error:
        raise GuardError(error) from None
    variables = "".join(f"{name}={value}\0" for name, value in sorted(launch.environment.items()))
    with ExitStack() as cleanup:
        start = _start_with(launch.streams, cleanup)
        for attempts_left in reversed(range(_ATTEMPTS)):
            if _security.CreateProcessAsUserW(
                *(identity, None, ctypes.create_unicode_buffer(list2cmdline(command.words))),
                *(
                    None,
                    None,
                    True,
                    _SUSPENDED | _NEW_GROUP | _UNICODE_ENVIRONMENT | _EXTENDED_START,
                ),
                *(ctypes.create_unicode_buffer(variables), c_wchar_p(str(launch.folder))),
                *(byref(start), byref(created)),
            ):
                break
            if ctypes.get_last_error() not in _PASSING_ERRORS or not attempts_left:
                raise ctypes.WinError(ctypes.get_last_error())
            time.sleep(0.1)
    _winapi.CloseHandle(created.thread)
    return created.process, created.ids[0]


def _start_with(streams: tuple[int, int, int], cleanup: ExitStack) -> _Start:
    """The process inherits these alone, and not those of a run that starts beside it."""
    start, own = _Start(ctypes.sizeof(_Start), flags=_USE_STREAMS), _winapi.GetCurrentProcess()
    for number, stream in enumerate(streams):
        handle = _winapi.DuplicateHandle(
            own, msvcrt.get_osfhandle(stream), own, 0, True, _winapi.DUPLICATE_SAME_ACCESS
        )
        cleanup.callback(_winapi.CloseHandle, handle)
        start.streams[number] = handle
    size = c_size_t()
    _kernel.InitializeProcThreadAttributeList(None, 1, 0, byref(size))
    attributes = ctypes.create_string_buffer(size.value)
    check(_kernel.InitializeProcThreadAttributeList(attributes, 1, 0, byref(size)))
    cleanup.callback(_kernel.DeleteProcThreadAttributeList, attributes)
    handles = c_size_t(_HANDLE_LIST), start.streams, c_size_t(ctypes.sizeof(start.streams))
    check(_kernel.UpdateProcThreadAttribute(attributes, 0, *handles, None, None))
    start.attributes = ctypes.addressof(attributes)
    return start
