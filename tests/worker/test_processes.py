import subprocess
import sys

import pytest

TAKES_OVER = """
import os, signal, sys
from tutor.worker import early, launch
early.warm_up()
(server,) = launch.started_early

import psutil
from tutor.worker.child import fresh_child
from tutor.worker.pool import SHARED
from tutor.worker.processes import processes

def serve(last=False):
    with fresh_child():
        pass
    with SHARED.lease() as worker:
        if last:
            worker.end_child()
        return worker.pid

with processes(1, serve) as submit:
    assert submit().result() == submit(True).result() == server.pid
    if sys.argv[1] == "killed":
        os.kill(server.pid, signal.SIGKILL)
        os.waitid(os.P_PID, server.pid, os.WEXITED | os.WNOWAIT)
        assert submit().result() != server.pid
assert not psutil.Process().children(recursive=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize("fate", ["kept", "killed"])
def test_a_process_takes_over_an_early_worker_and_none_is_left_behind(fate):
    subprocess.run([sys.executable, "-c", TAKES_OVER, fate], check=True, timeout=120)
