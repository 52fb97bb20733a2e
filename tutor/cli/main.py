"""The root command. Each subcommand's module is imported only when it is wanted."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from tutor import __version__
from tutor.cli.help import Context, translate_click
from tutor.cli.options import FOLDER, chosen_course, open_session
from tutor.cli.terminal import errors_reported, open_app
from tutor.errors import TutorError
from tutor.messages import _, languages, use_translations_of
from tutor.translation.language import SOURCE, VARIABLE, choose, code_of

_MODULES = {
    "list": "lessons",
    "show": "lessons",
    "answer": "lessons",
    "hint": "lessons",
    "skip": "lessons",
    "reveal": "lessons",
    "sheet": "lessons",
    "define": "lessons",
    "start": "check",
    "check": "check",
    "notebook": "notebook",
    "study": "study",
    "review": "study",
    "exam": "study",
    "practise": "study",
    "plan": "plan",
    "placement": "plan",
    "extras": "plan",
    "mistakes": "progress",
    "progress": "progress",
    "export": "progress",
    "import": "progress",
    "reset": "progress",
    "grade": "grade",
    "report": "report",
    "join": "handout",
    "submit": "handout",
    "course": "course",
    "completion": "completion",
}


FOR_INSTRUCTORS = ("grade", "report", "course")  # their help is not translated


class _Root(click.Group):
    context_class = Context

    def main(self, *args: Any, **options: Any) -> Any:
        """--lang holds until the command is over, and Click has shown any error."""
        translate_click()
        before = os.environ.get(VARIABLE, "")
        try:
            return super().main(*args, **options)
        finally:
            choose(before)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Click would cut a summary short before it could be translated."""
        commands = filter(None, (self.get_command(ctx, name) for name in _MODULES))
        with formatter.section(_("Commands")):
            formatter.write_dl([(str(x.name), (x.help or "").split("\n\n")[0]) for x in commands])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        members = vars(import_module(f"tutor.cli.{_MODULES[cmd_name]}")).values()
        command = next(x for x in members if isinstance(x, click.Command) and x.name == cmd_name)
        if cmd_name not in FOR_INSTRUCTORS:
            command.context_class = Context
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with errors_reported():
            return super().invoke(ctx)


def _speak(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    choose(code := code_of(name) if name.isascii() else name)
    return code


def _require_language(code: str) -> None:
    from tutor.lineage import lineage
    from tutor.locations import bundled_course

    use_translations_of(lineage((chosen_course() or bundled_course()).expanduser().resolve()))
    if code not in languages():
        known = ", ".join(languages())
        raise TutorError(f'There is no translation into "{code}"; choose from {known}.')


@click.group(
    cls=_Root, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.option(
    "--course", type=FOLDER, metavar="DIR", help="Use this course instead of the bundled one."
)
@click.option(
    "--lang",
    metavar="CODE",
    is_eager=True,
    callback=_speak,
    help="Speak this language, such as zh or en. By default it is the system's.",
)
@click.version_option(__version__)
@click.pass_context
def tutor(ctx: click.Context, course: Path | None, lang: str | None) -> None:
    """Study statistical learning. With no command, open the app where you left off."""
    if lang and lang != SOURCE:
        _require_language(lang)
    if ctx.invoked_subcommand is None:
        open_app(open_session())
