"""Confinement on Windows: a low-integrity token, which can change only what is labelled Low."""

import sys

assert sys.platform == "win32"

import ctypes
from ctypes import byref, c_uint32, c_void_p
from functools import cache
from pathlib import Path

_THIS_PROCESS = c_void_p(-1)
_ASSIGN_DUPLICATE_QUERY_ADJUST = 0x8B
_WITHOUT_PRIVILEGES = 1
_INTEGRITY_LEVEL, _IS_INTEGRITY = 25, 0x20
_LOW = "S-1-16-4096"
_LOW_LABEL = "S:(ML;OICI;NW;;;LW)"  # inherited by all that is in the folder
_FILE_OBJECT, _LABEL_INFORMATION = 1, 0x10

_security = ctypes.WinDLL("advapi32", use_last_error=True)


class _Level(ctypes.Structure):
    _fields_ = (("identity", c_void_p), ("attributes", c_uint32))


@cache
def token(is_low: bool) -> c_void_p:
    """A token that derives from our own needs no administrator to start a process with."""
    own, made, low = c_void_p(), c_void_p(), c_void_p()
    check(_security.OpenProcessToken(_THIS_PROCESS, _ASSIGN_DUPLICATE_QUERY_ADJUST, byref(own)))
    if not is_low:
        return own
    no_lists = (0, None) * 3
    check(_security.CreateRestrictedToken(own, _WITHOUT_PRIVILEGES, *no_lists, byref(made)))
    check(_security.ConvertStringSidToSidW(_LOW, byref(low)))
    level = _Level(low, _IS_INTEGRITY)
    size = ctypes.sizeof(level) + _security.GetLengthSid(low)
    check(_security.SetTokenInformation(made, _INTEGRITY_LEVEL, byref(level), size))
    return made


def label_low(folder: Path) -> None:
    """Every confined program can change it from now on, so it must not be kept."""
    if error := _security.SetNamedSecurityInfoW(
        str(folder), _FILE_OBJECT, _LABEL_INFORMATION, None, None, None, _low_label()
    ):
        raise ctypes.WinError(error)


@cache
def _low_label() -> c_void_p:
    descriptor, label, flag = c_void_p(), c_void_p(), c_uint32()
    parse = _security.ConvertStringSecurityDescriptorToSecurityDescriptorW
    check(parse(_LOW_LABEL, 1, byref(descriptor), None))
    check(_security.GetSecurityDescriptorSacl(descriptor, byref(flag), byref(label), byref(flag)))
    return label


def check(succeeded: int) -> None:
    if not succeeded:
        raise ctypes.WinError(ctypes.get_last_error())
