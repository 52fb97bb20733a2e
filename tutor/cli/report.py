"""`tutor report`: one view of several graded assignments."""

from pathlib import Path

import click

from tutor.cli.options import FILE
from tutor.errors import TutorError


@click.command()
@click.argument(
    "folders",
    metavar="DIR...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
@click.option(
    "--out",
    default="report.html",
    show_default=True,
    metavar="FILE",
    type=FILE,
    help="The page to write.",
)
def report(folders: tuple[Path, ...], out: Path) -> None:
    """Report on a class's assignments together. Each DIR is the --out of a tutor grade."""
    from tutor.files import write_whole
    from tutor.teach.report import page
    from tutor.teach.report.results import read_results
    from tutor.teach.report.statistics import Statistics

    if out.exists() and f"<title>{page.TITLE}".encode() not in out.read_bytes():
        raise TutorError(f"{out} exists and is not a report; choose another name with --out.")
    write_whole(out, page.report([Statistics(read_results(folder)) for folder in folders]))
    click.echo(f"Wrote {out}.")
