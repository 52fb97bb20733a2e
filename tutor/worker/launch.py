"""Starting a worker. A command loads this before all else, so it imports next to nothing."""

import os
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.machinery import PathFinder

# All that a child learns of the environment, which may hold secrets.
_PASSED_ON = ["LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR"]
if sys.platform == "win32":
    _PASSED_ON.append("PATH")  # where it finds shared libraries
_SETTINGS = {
    "JOBLIB_MULTIPROCESSING": "0",  # so that scikit-learn's n_jobs starts no process
    "MKL_NUM_THREADS": "1",
    "MPLBACKEND": "Agg",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "TUTOR_LANG": "en",  # it may read no catalog, and its failures are put into words outside it
    "VECLIB_MAXIMUM_THREADS": "1",
}
# The folder that holds this package may hold a course too, so it leaves the path at once.
_BOOT = """import gc, sys
gc.disable()
home, *packages = sys.argv[1:]
sys.path.append(home)
from tutor.frames import make_room
sys.path[-1:] = packages
from tutor.worker.{} import main
make_room(main)
main()"""


def command(module: str) -> list[str]:
    """Runs `main` in a module of this package, with the standard library and installed packages."""
    home = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    packages = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    for name in ("numpy", "scipy"):
        if (spec := PathFinder.find_spec(name)) and spec.origin:
            # Some installers only link to a package, and confinement goes by where it really is.
            places = (spec.origin, os.path.realpath(spec.origin))
            packages += (os.path.dirname(os.path.dirname(place)) for place in places)
    boot = _BOOT.format(module)
    return [sys.executable, "-sSP", "-Xutf8", "-c", boot, home, *dict.fromkeys(packages)]


def environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _PASSED_ON if name in os.environ} | _SETTINGS


class Server:
    """A fork server that has been started and asked for a child. It ends with `control`."""

    def __init__(self) -> None:
        # The socket and subprocess modules take longer to import than a warm check takes to run.
        import _socket

        self.control, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        errors, their_errors = os.pipe()
        self.errors = os.fdopen(errors, "rb", 0)
        streams = [
            (os.POSIX_SPAWN_DUP2, theirs.fileno(), 0),
            (os.POSIX_SPAWN_DUP2, their_errors, 1),
            (os.POSIX_SPAWN_DUP2, their_errors, 2),
        ]
        try:
            args = command("forkserver")
            self.pid = os.posix_spawn(sys.executable, args, environment(), file_actions=streams)
        finally:
            theirs.close()
            os.close(their_errors)
        self._ended = False
        self.fork(())

    def fork(self, modules: Iterable[str]) -> None:
        """Ask for a child that has imported these modules, and open new pipes to it."""
        from _socket import SCM_RIGHTS, SOL_SOCKET

        their_requests, requests = os.pipe()
        replies, their_replies = os.pipe()
        self.pipes = os.fdopen(requests, "wb", 0), os.fdopen(replies, "rb", 0)
        theirs = (SOL_SOCKET, SCM_RIGHTS, struct.pack("ii", their_requests, their_replies))
        with suppress(OSError):  # a dead server shows as a child that never answers
            self.control.sendmsg([" ".join(["fork", *sorted(modules)]).encode()], [theirs])
        os.close(their_requests)
        os.close(their_replies)

    def has_ended(self, wait: bool = False) -> bool:
        """Only its parent can `wait` for that."""
        if not self._ended:
            try:
                self._ended = os.waitpid(self.pid, 0 if wait else os.WNOHANG)[0] != 0
            except ChildProcessError:  # it was handed to us, or our host program has collected it
                self._ended = wait or self._hung_up()
        return self._ended

    def _hung_up(self) -> bool:
        import select

        (events := select.poll()).register(self.control, select.POLLHUP)
        return bool(events.poll(0))

    def close(self) -> None:
        # Closing alone would go unnoticed while a fork of this process holds a copy.
        with suppress(OSError):
            self.control.send(b"quit")
        self.control.close()
        for pipe in self.pipes:
            pipe.close()
        self.has_ended(wait=True)
        self.errors.close()


started_early: list[Server] = []
