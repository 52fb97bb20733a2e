import asyncio
import inspect
import shutil
from functools import wraps
from pathlib import Path

import pytest

from tutor.study.desk import Desk


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector, name, obj):
    """Run each `async def` test in an event loop of its own."""
    if name.startswith("test_") and inspect.iscoroutinefunction(obj):
        setattr(collector.obj, name, wraps(obj)(lambda **fixtures: asyncio.run(obj(**fixtures))))


@pytest.fixture
def course(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "course", tmp_path / "course"))


@pytest.fixture
def desk(course):
    return Desk.open(course)
