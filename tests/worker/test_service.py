import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tutor.worker.service import Service

LONG = 120
MODULE = """
import os
from tutor.worker.service import serve

def answer(request):
    print("noise")
    while request == "spin":
        pass
    if request == "exit":
        os._exit(1)
    return os.getpid() if request == "pid" else 1 / request

serve(answer)
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    (tmp_path / "reciprocal.py").write_text(MODULE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    services = []

    def start(patience=LONG):
        services.append(Service("reciprocal", patience))
        return services[-1]

    yield start
    for service in services:
        service.stop()


def test_one_child_answers_every_thread(start):
    service = start()
    first = service.ask("pid", LONG)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda n: service.ask(n, LONG), range(1, 20)))
    assert replies == [1 / n for n in range(1, 20)]
    assert service.ask(0, LONG) is None
    assert service.ask("pid", LONG) == first != os.getpid()


def test_a_late_reply_is_not_taken_for_the_next(start):
    service = start()
    service.ask(1, LONG)
    service.ask(2, 0)
    assert service.ask(4, LONG) == 0.25


@pytest.mark.parametrize("fatal", ["spin", "exit"])
def test_a_child_that_hangs_or_dies_is_replaced(start, fatal):
    service = start(patience=1)
    first = service.ask("pid", LONG)
    assert service.ask(fatal, LONG) is None
    assert service.ask("pid", LONG) not in {None, first}


def test_a_busy_child_ends_when_its_parent_goes(start):
    with subprocess.Popen(
        [sys.executable, "-m", "reciprocal"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.stdin.write(b'"spin"\n')
        child.stdin.close()
        assert child.wait(LONG) == 0
