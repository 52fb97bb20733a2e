"""A seccomp filter that lets through only the system calls that a calculation needs.

It closes what Landlock leaves open: sockets of every kind, signals, new processes, changes to a
file's owner or mode, and memory or queues shared between processes.
"""

import ctypes
import errno
import os
import struct

from tutor.worker.landlock import call
from tutor.worker.syscalls import DEPENDS_ON_ARGUMENTS, FORBIDDEN, HARMLESS

_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}  # column, audit code
_SET_SECCOMP, _MODE_FILTER = 22, 2
_CLONE_THREAD = 0x10000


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
    itself = _argument(0) + _only(os.getpid())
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


class Filter:
    """Assembled once. Raises `OSError` on a processor whose system calls are not listed."""

    def __init__(self) -> None:
        machine = os.uname().machine
        if machine not in _MACHINES or struct.calcsize("P") != 8:
            raise OSError(errno.ENOSYS, "it needs a 64-bit Python on x86-64 or AArch64")
        self._column, self._audit_code = _MACHINES[machine]
        self._fixed = b"".join(
            _when(number, action)
            for table, action in ((HARMLESS, _ALLOW), (FORBIDDEN, _FORBID))
            for numbers in table.values()
            if (number := numbers[self._column]) is not None
        )

    def install(self) -> None:
        conditional = b"".join(
            _when(number, condition)
            for name, condition in _conditions().items()
            if (number := DEPENDS_ON_ARGUMENTS[name][self._column]) is not None
        )
        # The 32-bit entry to the kernel numbers its calls differently.
        native = _load(4) + _instruction(0x15, self._audit_code, if_true=1) + _ABSENT
        code = native + _load(0) + self._fixed + conditional + _ABSENT
        program = ctypes.create_string_buffer(code, len(code))
        header = struct.pack("HP", len(code) // 8, ctypes.addressof(program))
        call("prctl", _SET_SECCOMP, _MODE_FILTER, header, 0, 0)
