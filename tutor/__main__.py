"""The `tutor` command."""

import atexit
import gc
import os
import sys

from tutor.frames import make_room


def _leave(status: list[int]) -> None:
    """End the process without taking its modules apart, which is slower than some commands."""
    for stream in (sys.stdout, sys.stderr):
        if stream:
            stream.flush()
    if status:
        os._exit(status[0])


def main() -> None:
    status: list[int] = []
    atexit.register(_leave, status)  # first, so that it runs after all the others
    # The matrices are small, and starting BLAS's threads is a third of NumPy's import time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if "check" in sys.argv[1:4] and "course" not in sys.argv[1:4]:
        from tutor.worker.early import warm_up

        warm_up()
    gc.set_threshold(100_000)  # importing makes many objects and hardly any garbage
    from tutor.cli.entry import run

    try:
        run()
    except SystemExit as end:
        status += [end.code] if isinstance(end.code, int) else []
        raise


make_room(main)

if __name__ == "__main__":
    main()
