"""Linux's Landlock: a list of the files that a process may open. It needs no privileges."""

import ctypes
import os
import struct
from collections.abc import Iterable
from contextlib import suppress

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every architecture
_ASK_VERSION = _PATH_BENEATH = 1

_WRITE_FILE, READ_FILE, LIST = 1 << 1, 1 << 2, 1 << 3
_REMOVE = 1 << 4 | 1 << 5
_MAKE = 1 << 7 | 1 << 8  # folders and regular files: no links, devices, pipes or sockets
_MOVE, _TRUNCATE = 1 << 13, 1 << 14
_FOR_FILES = _WRITE_FILE | READ_FILE | _TRUNCATE

READ = READ_FILE | LIST
WRITE = READ | _WRITE_FILE | _REMOVE | _MAKE | _MOVE | _TRUNCATE

_libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *args: int | bytes | None) -> int:
    """Call a function of the C library whose arguments are machine words or pointers."""
    words = (ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args)
    result: int = getattr(_libc, name)(*words)
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result


def ruleset(grants: Iterable[tuple[str, int]]) -> int:
    """A descriptor for rules that allow each path its rights, and nothing else."""
    version = call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)
    known = (1 << {1: 13, 2: 14}.get(version, 15)) - 1
    rules = call("syscall", _CREATE_RULESET, struct.pack("=Q", known), 8, 0)
    for path, rights in grants:
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            target = os.open(path, os.O_PATH)
            allowed = rights & known & (-1 if os.path.isdir(path) else _FOR_FILES)
            try:
                rule = struct.pack("=Qi", allowed, target)
                call("syscall", _ADD_RULE, rules, _PATH_BENEATH, rule, 0)
            finally:
                os.close(target)
    return rules


def restrict(rules: int) -> None:
    call("syscall", _RESTRICT_SELF, rules, 0)
