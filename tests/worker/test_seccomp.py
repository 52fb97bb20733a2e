"""The filter as a kernel would run it, for processors that the tests cannot run on too."""

import errno
import os
import struct
import sys

import pytest

if sys.platform != "linux":
    pytest.skip("only Linux has seccomp", allow_module_level=True)

from tutor.worker.seccomp import Filter
from tutor.worker.syscalls import DEPENDS_ON_ARGUMENTS, FORBIDDEN, HARMLESS

ALLOW, FORBID, ABSENT = 0x7FFF0000, 0x50000 | errno.EPERM, 0x50000 | errno.ENOSYS
PID = 4242


@pytest.fixture(params=[("x86_64", 0, 0xC000003E), ("aarch64", 1, 0xC00000B7)], ids=lambda x: x[0])
def kernel(request):
    machine, column, native = request.param
    program = list(struct.iter_unpack("=HBBI", Filter(machine).code(PID)))

    def decide(number, *args, entry=native):
        data = struct.pack("=IIQ6Q", number, entry, 0, *args, *[0] * (6 - len(args)))
        at = held = 0
        while True:
            code, if_true, if_false, value = program[at]
            at += 1
            if code == 0x06:
                return value
            if code == 0x20:
                (held,) = struct.unpack_from("=I", data, value)
            elif code == 0x54:
                held &= value
            else:
                at += if_true if {0x15: held == value, 0x35: held >= value}[code] else if_false

    return decide, column


def test_only_the_listed_calls_are_let_through(kernel):
    decide, column = kernel
    listed = {numbers[column]: ALLOW for numbers in HARMLESS.values()}
    listed |= {numbers[column]: FORBID for numbers in FORBIDDEN.values()}
    conditional = {numbers[column] for numbers in DEPENDS_ON_ARGUMENTS.values()}
    for number in {*range(600), 0x40000001, 0xFFFFFFFF} - conditional:
        assert decide(number) == listed.get(number, ABSENT), number
    assert decide(HARMLESS["read"][column], entry=0x40000003) == ABSENT


@pytest.mark.parametrize(
    ("name", "allowed", "refused"),
    [
        ("kill", [PID], [PID + 1]),
        ("tgkill", [PID], [0]),
        ("clone", [0x10F00], [17]),
        ("openat", [0, 0, os.O_WRONLY | os.O_TRUNC], [0, 0, os.O_RDONLY | os.O_TRUNC]),
        ("prlimit64", [0, 0, 0], [0, 0, 1 << 32]),
    ],
)
def test_some_calls_depend_on_their_arguments(kernel, name, allowed, refused):
    decide, column = kernel
    number = DEPENDS_ON_ARGUMENTS[name][column]
    assert (decide(number, *allowed), decide(number, *refused)) == (ALLOW, FORBID)
