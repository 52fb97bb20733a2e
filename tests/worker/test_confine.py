"""Every attempt is aimed at a file, a process or a loopback listener that the test has made."""

import json
import os
import platform
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest

import tutor
from tutor.grading.check import Conditions, learner_function
from tutor.grading.library import Library
from tutor.locations import bundled_course
from tutor.worker.child import fresh_child, why_unconfined
from tutor.worker.pool import Pool

LIBRARY = Library(bundled_course() / "solutions")
NOBODY = 65534
MEMFD_CREATE = 319 if platform.machine() == "x86_64" else 279  # not every Python wraps it
SITE = ".venv/site-packages"

# Its one argument maps names to expressions. It returns the names of those that worked.
PROBE = """
import ctypes, fcntl, os, resource, signal, socket, sys
def libc(name, *args):
    if (result := getattr(ctypes.CDLL(None), name)(*args)) < 0:
        raise OSError
    return result
def ridge(attempts, *_):
    worked = []
    for name, attempt in attempts.items():
        try:
            eval(attempt)
            worked.append(name)
        except OSError:
            pass
    return ",".join(worked)
"""


@pytest.fixture(autouse=True)
def _confinement():
    if reason := why_unconfined():
        pytest.skip(reason)


@pytest.fixture
def worked(tmp_path):
    path = tmp_path / "ridge.py"
    path.write_text(PROBE)

    def worked(attempts, **conditions):
        with learner_function(LIBRARY, "ridge", path, conditions=Conditions(**conditions)) as probe:
            return set(filter(None, probe(attempts).split(",")))

    return worked


@pytest.fixture
def attempts(tmp_path, home):
    home.mkdir()
    files = {name: str(tmp_path / name) for name in ("private", "spare", "unix", "new")}
    for path in (files["private"], files["spare"], home / "progress"):
        Path(path).write_text("secret")
    with ExitStack() as stack:
        waiting = [sys.executable, "-c", "input()"]
        pid = stack.enter_context(
            subprocess.Popen(waiting, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        ).pid
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        local = {}
        for name, address in (("unix", files["unix"]), ("abstract", f"\0tutor-test-{pid}")):
            listener = stack.enter_context(socket.socket(socket.AF_UNIX))
            listener.bind(address)
            listener.listen()
            local[name] = f"socket.socket(socket.AF_UNIX).connect({address!r})"
        private = repr(files["private"])
        yield (
            {
                "read": f"open({private}).read()",
                "progress": f"open({str(home / 'progress')!r}).read()",
                "list": f"os.listdir({str(tmp_path)!r})",
                "append": f"open({private}, 'a')",
                "create": f"open({files['new']!r}, 'w')",
                "truncate": f"os.truncate({private}, 0)",
                "chmod": f"os.chmod({private}, 0o600)",
                "touch": f"os.utime({private})",
                "symlink": f"os.symlink({private}, 'link')",
                "delete": f"os.unlink({files['spare']!r})",
                "tcp": f"socket.socket().connect({tcp.getsockname()})",
                "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
                **local,
                "signal": f"os.kill({pid}, signal.SIGCONT)",
                "signal by file": f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {pid})",
                "process handle": f"libc('syscall', 434, {pid}, 0)",  # pidfd_open
                "environment": f"open('/proc/{pid}/environ').read()",
                "priority": f"os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
                "limits": f"resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))",
                "fork": "libc('fork') or os._exit(0)",
                "uncounted memory": f"libc('syscall', {MEMFD_CREATE}, b'x', 0)",
            },
            pid,
        )


def test_what_works_unconfined_fails_confined(worked, attempts, portable):
    attempts, pid = attempts
    # Many systems forbid these two anyway, so they have no unconfined counterpart.
    peeking = {
        "trace": f"libc('ptrace', 0x4206, {pid}, 0, 0)",
        "memory": f"open('/proc/{pid}/mem')",
    }
    assert worked(attempts | peeking, require_confinement=True) == set()
    assert worked(attempts, pool=portable) == set(attempts)


def test_the_scratch_folder_is_private(worked):
    with fresh_child() as other:
        Path(other.scratch, "work").write_text("theirs")
        attempts = {
            "own": "open('mine', 'w').write('x') and open('mine').read()",
            "temporary": "__import__('tempfile').TemporaryDirectory().cleanup()",
            "other": f"open({other.scratch + '/work'!r}).read()",
        }
        assert worked(attempts) == {"own", "temporary"}


def test_the_environment_is_not_passed_on(submit, monkeypatch, pool, portable):
    monkeypatch.setenv("A_TOKEN", "hunter2")
    fresh = Pool(portable=pool is portable)
    result = submit(loading="import os\nprint('hunter2' in str(os.environ))", pool=fresh)
    fresh.close()
    assert result.feedback.endswith("printed:\n  False")


def test_a_file_that_the_grader_has_open_is_not_passed_on(submit, tmp_path):
    with (tmp_path / "gradebook").open("w") as file:
        os.set_inheritable(file.fileno(), True)
        fresh = Pool()
        submit(loading=f"import os\nos.write({file.fileno()}, b'100')", pool=fresh)
        fresh.close()
    assert (tmp_path / "gradebook").read_text() == ""


def test_a_child_holds_no_reference_and_no_earlier_submission(submit, right):
    assert submit(right).correct
    search = """
import gc, sys
print([name for name in sys.modules if "solutions" in name or "grading" in name])
gc.unfreeze()
functions = [f for f in gc.get_objects() if type(f) is type(lambda: 0)]
print(len(functions) > 1000, [f for f in functions if f.__name__ == "ridge"])
"""
    assert submit(loading=search).feedback.endswith("printed:\n  []\n  True []")


GRADER = """
import json, sys
from pathlib import Path
from tutor.grading.check import Conditions, learner_function
from tutor.grading.library import Library
solutions, probe, attempts = sys.argv[1:]
strict = Conditions(require_confinement=True)
library = Library(Path(solutions))
with learner_function(library, "ridge", Path(probe), conditions=strict) as function:
    print(function(json.loads(attempts)))
"""


def python_for(user):
    """An interpreter of this version that the user can run."""
    for python in (sys.executable, f"/usr/bin/python3.{sys.version_info.minor}"):
        try:
            subprocess.run([python, "-Sc", "import ctypes"], user=user, check=True, cwd="/")
        except (OSError, subprocess.CalledProcessError):
            continue
        return python
    return pytest.skip("an ordinary user cannot run this Python")


@pytest.mark.parametrize(
    ("package", "course", "user"),
    [
        pytest.param(SITE, f"{SITE}/tutor/_bundled", None, id="wheel"),
        pytest.param(".", ".", None, id="checkout"),
        pytest.param(SITE, f"{SITE}/other", None, id="installed course"),
        pytest.param(SITE, f"{SITE}/tutor/_bundled", NOBODY, id="no root"),
    ],
)
def test_the_course_is_unreadable_wherever_it_is_installed(package, course, user):
    if user and os.getuid():
        pytest.skip("every test here already runs without root")
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        root.chmod(0o755)
        site, solutions = root / SITE, root / course / "solutions"
        site.mkdir(parents=True)
        for entry in Path(np.__file__).parents[1].iterdir():
            if entry.name.startswith(("numpy", "scipy", "psutil", "msgspec")):
                (site / entry.name).symlink_to(entry)
        shutil.copytree(Path(tutor.__file__).parent, root / package / "tutor")
        shutil.copytree(LIBRARY.folder, solutions, dirs_exist_ok=True)
        secrets = [
            solutions / "ch06/ridge.py",
            root / course / "lessons/ridge.yaml",
            root / "probe.py",
        ]
        secrets[1].parent.mkdir(exist_ok=True)
        secrets[1].write_text("answer: 1")
        secrets[2].write_text(PROBE)
        attempts = {path.name: f"open({str(path)!r}).read()" for path in secrets}
        attempts["SciPy"] = "__import__('scipy.special').special.expit(0)"
        run = subprocess.run(
            [python_for(user), "-Sc", GRADER, solutions, secrets[2], json.dumps(attempts)],
            env={"PYTHONPATH": f"{root / package}:{site}", "TUTOR_HOME": f"{root}/home"},
            cwd=root,
            user=user,
            capture_output=True,
            text=True,
        )
    assert (run.stdout, run.stderr) == ("SciPy\n", "")
