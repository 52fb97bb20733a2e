"""Where every command begins. The app opens without loading Click."""

import io
import os
import sys
from pathlib import Path

from tutor.cli.terminal import errors_reported, open_app, session_at
from tutor.handout import handout_here


def run() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Pipes and files are UTF-8, whatever the code page; PowerShell may send a byte order
            # mark. An old terminal has no β₀, and what is piped in may be any bytes.
            piped = "utf-8-sig" if stream is sys.stdin else "utf-8"
            encoding = None if stream.isatty() else piped
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    arguments = sys.argv[1:]
    if sys.platform == "win32":  # its shells leave ~ to the program
        arguments = [str(Path(x).expanduser()) if x[:2] in ("~/", "~\\") else x for x in arguments]
    if arguments or "_TUTOR_COMPLETE" in os.environ:  # which a shell sets, to complete a word
        from tutor.cli.main import tutor

        # Given no arguments, Click would on Windows turn the answer r*s into the folder "results".
        tutor(arguments, prog_name="tutor")
    else:
        with errors_reported(), session_at(handout_here()) as session:
            open_app(session)
