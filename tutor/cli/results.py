"""Printing a verdict, JSON, and a bar for long work."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from tutor.messages import N_, _
from tutor.text import listed, noted
from tutor.translation.cjk import has_cjk, wrapped
from tutor.verdict import Result, Verdict

_HEADINGS = {
    Verdict.CORRECT: (N_("Correct"), "green"),
    Verdict.WRONG: (N_("Wrong"), "red"),
    Verdict.UNREADABLE: (N_("Unreadable, and not counted"), "yellow"),
    Verdict.FAILED: (N_("Failed"), "red"),
    Verdict.SAVED: (N_("Saved"), "green"),
}


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_result(result: Result, as_json: bool = False) -> None:
    if as_json:
        print_json(result.fields())
        return
    heading, colour = _HEADINGS[result.verdict]
    heading = _(heading)
    if not os.environ.get("NO_COLOR"):
        heading = click.style(heading, fg=colour, bold=True)
    details = [_("score {score:.2f}").format(score=result.score)] if 0 < result.score < 1 else []
    details += [_("seed {seed}").format(seed=result.seed)] if result.seed is not None else []
    click.echo(noted(heading, listed(details)) if details else heading)
    if result.feedback:
        click.echo(fitted(result.feedback))


def fitted(text: str) -> str:
    """The text with its Chinese paragraphs wrapped to a terminal, which would cut "3.5" in two."""
    if not (has_cjk(text) and sys.stdout.isatty()):
        return text
    from shutil import get_terminal_size

    width = get_terminal_size().columns
    return "\n".join(
        "\n".join(wrapped(line, width)) if has_cjk(line) and line[0] != " " else line
        for line in text.split("\n")
    )


@contextmanager
def progress_bar(label: str, length: int) -> Iterator[Callable[[int], None]]:
    """Gives what moves it on by so many. It is drawn only on a terminal."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=length, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


def exit_status(result: Result) -> int:
    return 0 if result.accepted else 1
