import os

import pytest
from hypothesis import settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seeds", type=int, default=2, help="seeds for each piece of the course")


@pytest.fixture
def seeds(request):
    return range(request.config.getoption("--seeds"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real progress store or the learner's files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TUTOR_HOME", str(folder))
    return folder
