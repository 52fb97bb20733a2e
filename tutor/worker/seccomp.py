"""A seccomp filter that lets through only the system calls that a calculation needs.

It closes what Landlock leaves open: sockets of every kind, signals, new processes, changes to a
file's owner or mode, and memory or queues shared between processes.
"""

import ctypes
import errno
import os
import struct
from collections.abc import Sequence
from itertools import groupby

from tutor.worker.landlock import call
from tutor.worker.syscalls import DEPENDS_ON_ARGUMENTS, FORBIDDEN, HARMLESS

_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}  # column, audit code
_SET_SECCOMP, _MODE_FILTER = 22, 2
_CLONE_THREAD = 0x10000
_OWN_PID = 0x7EADBEEF  # stands in until a child, which knows its own, installs the filter


def _instruction(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("=HBBI", code, if_true, if_false, value)


def _load(offset: int) -> bytes:
    return _instruction(0x20, offset)


def _argument(position: int, high_half: bool = False) -> bytes:
    return _load(16 + 8 * position + 4 * high_half)


def _mask(bits: int) -> bytes:
    return _instruction(0x54, bits)


def _when(value: int, then: bytes) -> bytes:
    return _instruction(0x15, value, if_false=len(then) // 8) + then


_ALLOW = _instruction(0x06, 0x7FFF0000)
_FORBID = _instruction(0x06, 0x50000 | errno.EPERM)
_ABSENT = _instruction(0x06, 0x50000 | errno.ENOSYS)  # the C library then tries an older call


def _only(*values: int) -> bytes:
    return b"".join(_when(value, _ALLOW) for value in values) + _FORBID


def _open(flags: int) -> bytes:
    # Before its third version, Landlock let a file be truncated by opening it to read.
    return _argument(flags) + _mask(os.O_ACCMODE | os.O_TRUNC) + _when(os.O_TRUNC, _FORBID) + _ALLOW


def _conditions() -> dict[str, bytes]:
    itself = _argument(0) + _only(_OWN_PID)
    return {
        "open": _open(1),
        "openat": _open(2),
        "clone": _argument(0) + _mask(_CLONE_THREAD) + _only(_CLONE_THREAD),
        "kill": itself,
        "tgkill": itself,
        # Copying a descriptor and its flags, but no locks and no owner to signal.
        "fcntl": _argument(1) + _only(0, 1, 2, 3, 4, 1030),
        # TCGETS, FIONBIO, FIONCLEX and FIOCLEX.
        "ioctl": _argument(1) + _only(0x5401, 0x5421, 0x5450, 0x5451),
        # Hints about the process's own pages.
        "madvise": _argument(2) + _only(0, 1, 2, 3, 4, 8, 14, 15),
        # Reading a limit, but not setting one: the pointer to a new limit must be null.
        "prlimit64": _argument(2) + _when(0, _argument(2, high_half=True) + _only(0)) + _FORBID,
    }


def _dispatch(runs: Sequence[tuple[int, bytes]]) -> bytes:
    """A binary search, given the first number and the action of each run of numbers. The kernel
    tries every number as it installs a filter, so a plain list is slow to install."""
    if len(runs) == 1:
        return runs[0][1]
    half = len(runs) // 2
    below = _dispatch(runs[:half])
    at_least = _instruction(0x35, runs[half][0], if_true=len(below) // 8)
    return at_least + below + _dispatch(runs[half:])


class Filter:
    """Assembled once. Raises `OSError` on a processor whose system calls are not listed."""

    def __init__(self, machine: str = os.uname().machine) -> None:
        if machine not in _MACHINES or struct.calcsize("P") != 8:
            raise OSError(errno.ENOSYS, "it needs a 64-bit Python on x86-64 or AArch64")
        column, audit_code = _MACHINES[machine]
        named = dict.fromkeys(HARMLESS, _ALLOW) | dict.fromkeys(FORBIDDEN, _FORBID) | _conditions()
        actions = {
            number: named[name]
            for name, numbers in (HARMLESS | FORBIDDEN | DEPENDS_ON_ARGUMENTS).items()
            if (number := numbers[column]) is not None
        }
        every = groupby(range(max(actions) + 2), lambda number: actions.get(number, _ABSENT))
        runs = [(next(numbers), action) for action, numbers in every]
        # The 32-bit entry to the kernel numbers its calls differently.
        native = _load(4) + _instruction(0x15, audit_code, if_true=1) + _ABSENT
        self._code = native + _load(0) + _dispatch(runs)

    def code(self, pid: int) -> bytes:
        return self._code.replace(struct.pack("=I", _OWN_PID), struct.pack("=I", pid))

    def install(self) -> None:
        code = self.code(os.getpid())
        address = ctypes.c_void_p.from_buffer(ctypes.c_char_p(code)).value
        header = struct.pack("HP", len(code) // 8, address)
        call("prctl", _SET_SECCOMP, _MODE_FILTER, header, 0, 0)
