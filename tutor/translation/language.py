"""Which language tutor speaks."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from tutor.locations import data_folder

SOURCE = "en"  # messages and lessons are written in it
NAMES = {"en": "English", "zh": "中文"}  # as their own speakers write them
VARIABLE = "TUTOR_LANG"
_SYSTEM_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def code_of(name: str) -> str:
    """The language in the name of a locale: "zh" for "zh_CN.UTF-8". "C" stands for English."""
    code = re.split(r"[-_.:@]", name.strip().lower())[0]
    return SOURCE if code in ("c", "posix") or not code.isalpha() else code


def language() -> str:
    """The language to speak: the learner's choice, or else the system's."""
    return _for_now.get() or chosen_language() or _system_language()


def chosen_language() -> str:
    """That of `--lang` or `TUTOR_LANG`, or else the one last picked in the app, if any."""
    name = os.environ.get(VARIABLE) or _remembered(os.environ.get("TUTOR_HOME"))
    return name and code_of(name)


def choose(code: str, remember: bool = False) -> None:
    """Speak this language from now on, in the processes that this one starts too."""
    os.environ[VARIABLE] = code
    if remember:
        with suppress(OSError):
            _file().parent.mkdir(parents=True, exist_ok=True)
            _file().write_text(code, "utf-8")
        _remembered.cache_clear()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speak this language for a while, in this thread alone."""
    token = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(token)


def _file() -> Path:
    return data_folder() / "language"


@cache
def _remembered(home: str | None) -> str:
    with suppress(OSError, ValueError):
        return _file().read_text("utf-8").strip()
    return ""


def _system_language() -> str:
    if name := next(filter(None, map(os.environ.get, _SYSTEM_VARIABLES)), ""):
        return code_of(name)
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return code_of(windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return SOURCE
