"""`tutor completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

_SHELLS = {shell.name: shell for shell in (BashComplete, ZshComplete, FishComplete)}


@click.command()
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands and ids.

    In your shell's start-up file, put: eval "$(tutor completion bash)"
    """
    click.echo(_SHELLS[shell](ctx.find_root().command, {}, "tutor", "_TUTOR_COMPLETE").source())
